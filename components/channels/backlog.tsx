import { useInfiniteQuery } from "@tanstack/react-query";
import { RotateCw } from "lucide-react";
import { useState, type ReactNode } from "react";
import { api, client, type Outputs } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { BY_CURSOR, rowsOf, ShowMore } from "@/components/api/paging";
import { useAction } from "@/components/api/use-action";
import { wordDelivery, wordParts } from "@/components/runs/delivery";
import { RunLink } from "@/components/runs/run-link";
import { RelativeTime } from "@/components/time/instant";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { HEALTH_POLL_MS, type Channel } from "./channel";

function Row({ item }: { item: Outputs["channels"]["undelivered"]["items"][number] }): ReactNode {
  const { label, tone } = wordDelivery({
    status: item.status,
    failures: item.error ? 1 : 0,
    unknownSends: 0,
  });
  return (
    <li className="space-y-0.5 py-2 wrap-anywhere">
      <div className="flex flex-wrap items-center gap-x-2">
        {item.runId ? (
          <RunLink id={item.runId}>
            <bdi>{item.label}</bdi>
          </RunLink>
        ) : (
          item.label
        )}
        <Badge tone={tone}>{label}</Badge>
      </div>
      <p className="text-xs text-muted-foreground">
        {wordParts(item)}
        {item.error && `${item.error} `}
        {item.nextAttemptAt && (
          <>
            Next try <RelativeTime at={item.nextAttemptAt} />.
          </>
        )}
      </p>
    </li>
  );
}

function Undelivered({ id }: { id: string }): ReactNode {
  const query = useInfiniteQuery(
    api.channels.undelivered.infiniteOptions({
      input: (cursor: string | undefined) => ({ id, cursor, limit: 10 }),
      ...BY_CURSOR,
      select: rowsOf,
      refetchInterval: HEALTH_POLL_MS,
    }),
  );
  return (
    <>
      <Loaded query={query}>
        {(items) => (
          <ul className="divide-y">
            {items.map((item) => (
              <Row key={item.id} item={item} />
            ))}
          </ul>
        )}
      </Loaded>
      <ShowMore query={query} />
    </>
  );
}

/** The viewer's own messages that have not arrived. */
export function Backlog({ channel: { id, waiting, parked, manageable } }: { channel: Channel }): ReactNode {
  const [open, setOpen] = useState(false);
  const resend = useAction(() => client.channels.resend({ id }), "They are being sent.");
  if (waiting + parked === 0) return null;
  const counts = [waiting > 0 && `${waiting} waiting`, parked > 0 && `${parked} parked`];
  return (
    <div className="space-y-3 border-t pt-4">
      <Disclosure
        label={counts.filter(Boolean).join(", ")}
        onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      >
        {open && <Undelivered id={id} />}
      </Disclosure>
      {(parked > 0 || manageable) && (
        <Button size="sm" icon={<RotateCw />} busy={resend.isPending} onClick={() => resend.mutate()}>
          {parked > 0 ? "Resend all" : "Try now"}
        </Button>
      )}
    </div>
  );
}
