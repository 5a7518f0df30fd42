"use client";

import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { api, client, type Outputs } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { ConfirmDialog } from "@/components/forms/confirm-dialog";
import { RelativeTime } from "@/components/time/instant";
import { Section } from "@/components/ui/card";
import { DialogButton } from "@/components/ui/dialog-button";
import { LIMITS } from "@/lib/base/limits";
import { NewTokenDialog } from "./new-token-dialog";

function TokenLine({ token }: { token: Outputs["tokens"]["list"]["items"][number] }): ReactNode {
  return (
    <li className="flex items-center gap-3 px-3 py-2.5">
      <div className="min-w-0 flex-1">
        <p className="font-medium wrap-anywhere">
          <bdi>{token.name}</bdi>
        </p>
        <p className="text-xs text-muted-foreground">
          <code>{token.prefix}…</code> · Made <RelativeTime at={token.createdAt} /> ·{" "}
          {token.lastUsedAt ? (
            <>
              Used <RelativeTime at={token.lastUsedAt} />
            </>
          ) : (
            "Never used"
          )}
        </p>
      </div>
      <DialogButton
        size="sm"
        aria-label={`Revoke ${token.name}`}
        dialog={(close) => (
          <ConfirmDialog
            title={`Revoke ${token.name}?`}
            description="Anything that uses this token stops working at once."
            confirm="Revoke"
            act={() => client.tokens.revoke({ id: token.id })}
            onClose={close}
          />
        )}
      >
        Revoke
      </DialogButton>
    </li>
  );
}

export function Tokens(): ReactNode {
  const query = useQuery(api.tokens.list.queryOptions({ input: { limit: LIMITS.pageRows } }));
  return (
    <Section
      title="API tokens"
      description="For scripts that call the REST API at /api/v1."
      action={
        <DialogButton size="sm" icon={<Plus />} dialog={(close) => <NewTokenDialog onClose={close} />}>
          New token
        </DialogButton>
      }
    >
      <Loaded query={query}>
        {({ items }) => (
          <ul aria-label="API tokens" className="divide-y rounded-lg border">
            {items.map((token) => (
              <TokenLine key={token.id} token={token} />
            ))}
            {items.length === 0 && (
              <li className="p-5 text-center text-muted-foreground">You have no tokens.</li>
            )}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
