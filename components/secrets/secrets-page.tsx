"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { KeyRound, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { BY_CURSOR, rowsOf, ShowMore } from "@/components/api/paging";
import { CardList } from "@/components/ui/card";
import { DialogButton } from "@/components/ui/dialog-button";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { SecretDialog } from "./secret-dialog";
import { SecretLine } from "./secret-line";

export function SecretsPage(): ReactNode {
  const query = useInfiniteQuery(
    api.secrets.list.infiniteOptions({
      input: (cursor: string | undefined) => ({ cursor }),
      ...BY_CURSOR,
      select: rowsOf,
    }),
  );
  return (
    <>
      <PageHeader
        title="Secrets"
        description="Keys and passwords for your checks, commands and web requests."
        actions={
          <DialogButton
            variant="primary"
            icon={<Plus />}
            dialog={(close) => <SecretDialog onClose={close} />}
          >
            Add secret
          </DialogButton>
        }
      />
      <Loaded query={query}>
        {(secrets) =>
          secrets.length > 0 ? (
            <CardList label="Secrets">
              {secrets.map((secret) => (
                <SecretLine key={secret.id} secret={secret} heading="h2" />
              ))}
            </CardList>
          ) : (
            <EmptyState icon={<KeyRound />} title="No secrets yet">
              Keep a key here in place of in a prompt, and choose the jobs and agents that get it.
            </EmptyState>
          )
        }
      </Loaded>
      <ShowMore query={query} />
    </>
  );
}
