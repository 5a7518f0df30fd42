import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { api } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { RelativeTime } from "@/components/time/instant";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { ANSWERS } from "./approval";
import { Asker } from "./asker";

function EarlierList(): ReactNode {
  const query = useQuery(
    api.approvals.list.queryOptions({
      input: {},
      select: ({ items }) => items.filter(({ status }) => status !== "pending"),
    }),
  );
  return (
    <Loaded query={query}>
      {(approvals) => (
        <ul className="space-y-3 wrap-anywhere">
          {approvals.length === 0 && <li className="text-muted-foreground">There are none.</li>}
          {approvals.map((approval) => (
            <li key={approval.id} className="flex items-start justify-between gap-3">
              <div className="min-w-0">
                <p className="line-clamp-2">{approval.summary}</p>
                <p className="text-xs text-muted-foreground">
                  <Asker approval={approval} /> · <RelativeTime at={approval.createdAt} />
                </p>
              </div>
              <Badge tone={ANSWERS[approval.status].tone}>{ANSWERS[approval.status].label}</Badge>
            </li>
          ))}
        </ul>
      )}
    </Loaded>
  );
}

export function EarlierApprovals(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Card className="px-4 py-3">
      <Disclosure
        label="Earlier requests"
        hint="The latest 50"
        onToggle={(event) => setOpen(event.currentTarget.open)}
      >
        {isOpen && <EarlierList />}
      </Disclosure>
    </Card>
  );
}
