import { Check, ShieldQuestion, X } from "lucide-react";
import type { ReactNode } from "react";
import { client } from "@/components/api/client";
import { useAction } from "@/components/api/use-action";
import { RelativeTime } from "@/components/time/instant";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { indented } from "@/components/ui/indented";
import type { Approval } from "./approval";

/** `children` says who asks, where the page around it does not. */
export function ApprovalCard({
  approval,
  children,
}: {
  approval: Approval;
  children?: ReactNode;
}): ReactNode {
  const { id, tool, summary, input, reason, code, expiresAt } = approval;
  const approve = useAction(
    () => client.approvals.decide({ id, decision: "approve" }),
    "Approved, this once.",
  );
  const deny = useAction(() => client.approvals.decide({ id, decision: "deny" }), "Denied.");
  return (
    <Card
      role="group"
      aria-label={`Request to use ${tool}`}
      className="space-y-3 border-warning/50 p-4 text-sm wrap-anywhere"
    >
      <div className="flex gap-2.5">
        <ShieldQuestion className="mt-0.5 text-warning" />
        <div className="min-w-0 space-y-0.5">
          <p className="line-clamp-3 font-semibold">{summary}</p>
          <p className="text-muted-foreground">
            {children} {reason}
          </p>
        </div>
      </div>
      {/* Never in a box that scrolls, where the end of a command could go unseen. */}
      <pre className="rounded-lg bg-muted px-3 py-2.5 font-mono text-xs leading-5 whitespace-pre-wrap">
        {tool} {indented(input)}
      </pre>
      <div className="flex flex-wrap items-center gap-2">
        {/* The second half of a double click could land on the next request, once this one has gone. */}
        <Button
          variant="primary"
          icon={<Check />}
          busy={approve.isPending}
          onClick={({ detail }) => detail < 2 && approve.mutate()}
        >
          Approve once
        </Button>
        <Button icon={<X />} busy={deny.isPending} onClick={() => deny.mutate()}>
          Deny
        </Button>
        <p className="ml-auto text-xs text-muted-foreground">
          Expires <RelativeTime at={expiresAt} /> · code <code>{code}</code>
        </p>
      </div>
    </Card>
  );
}
