import Link from "next/link";
import type { ReactNode } from "react";
import { wordDelivery } from "@/components/runs/delivery";
import { REASONS } from "@/components/runs/outcome";
import { explainRun, runTimeMs, type RunSummary } from "@/components/runs/run";
import { RunStatusBadge } from "@/components/runs/status-badge";
import { paths } from "@/components/shell/paths";
import { formatDuration } from "@/components/time/duration";
import { Instant, RelativeTime } from "@/components/time/instant";
import { Badge } from "@/components/ui/badge";
import { excerptOf } from "@/components/ui/excerpt";
import { Sentence } from "@/components/ui/sentence";
import { Cell, Row } from "@/components/ui/table";

function summaryOf(run: RunSummary): string {
  if (run.status === "succeeded" && run.output) return excerptOf(run.output);
  return run.status === "failed" && run.error ? run.error : explainRun(run);
}

export function RunRow({ run }: { run: RunSummary }): ReactNode {
  const took = runTimeMs(run);
  // What goes to a channel can fail, so it says more than what lands in the conversation.
  const delivery = run.deliveries.find(({ channelId }) => channelId) ?? run.deliveries[0];
  const wording = delivery && wordDelivery(delivery);
  return (
    <Row>
      <Cell className="flex flex-wrap items-center gap-x-2 gap-y-0.5 @3xl:flex-col @3xl:items-start">
        <RunStatusBadge status={run.status} />
        {run.reason && <span className="text-xs text-muted-foreground">{REASONS[run.reason].label}</span>}
      </Cell>
      <Cell className="@max-3xl:order-first @max-3xl:col-span-full">
        <Link href={paths.run(run.id)} prefetch={false} className="font-medium after:absolute after:inset-0">
          <bdi>{run.jobName}</bdi>
        </Link>
        <p dir="auto" className="line-clamp-2 w-fit text-muted-foreground @3xl:line-clamp-1">
          {summaryOf(run)}
        </p>
      </Cell>
      <Cell className="@max-3xl:text-right">
        <p className="@max-3xl:hidden">
          <Instant at={run.scheduledFor} seconds />
        </p>
        <p className="line-clamp-2 text-xs text-muted-foreground">
          <RelativeTime at={run.scheduledFor} />
          {run.trigger === "manual" && " · by hand"}
          <Sentence>{run.source && ` · after “${run.source.jobName}”`}</Sentence>
          {run.trigger === "webhook" && " · by webhook"}
          {run.late && " · late"}
        </p>
      </Cell>
      <Cell className="text-muted-foreground tabular-nums @max-3xl:hidden">
        {took !== null && formatDuration(took)}
      </Cell>
      <Cell className={wording && wording.tone !== "success" ? undefined : "@max-3xl:hidden"}>
        {wording?.tone === "success" && <span className="text-muted-foreground">{wording.label}</span>}
        {wording && wording.tone !== "success" && <Badge tone={wording.tone}>{wording.label}</Badge>}
      </Cell>
    </Row>
  );
}
