import Link from "next/link";
import { useState, type ReactNode } from "react";
import type { Outputs } from "@/components/api/client";
import { paths } from "@/components/shell/paths";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/card";
import { countOf } from "@/components/ui/count";
import { Notice } from "@/components/ui/notice";
import { FORMAT_TITLES } from "@/lib/importers/definitions";

export type Plan = Outputs["imports"]["plan"];
type Entry = Plan["jobs"][number];

const AT_A_TIME = 100;

const OUTCOMES = {
  refused: { label: "Not carried over", tone: "danger" },
  new: { label: "New", tone: "success" },
  present: { label: "Imported before", tone: "neutral" },
} as const;

/** What needs a look comes first, since a long file is not shown whole. */
function rankOf({ outcome, notes }: Entry): number {
  return { refused: 0, new: notes.length > 0 ? 1 : 2, present: 3 }[outcome];
}

export function ImportPlan({
  plan,
  done,
  action,
}: {
  plan: Plan;
  done: boolean;
  action: ReactNode;
}): ReactNode {
  const [most, setMost] = useState(AT_A_TIME);
  const entries = plan.jobs.toSorted((a, b) => rankOf(a) - rankOf(b));
  const totals = Object.entries(OUTCOMES).flatMap(([outcome, { label }]) => {
    const count = entries.filter((entry) => entry.outcome === outcome).length;
    return count > 0 ? `${count.toLocaleString("en")} ${label.toLowerCase()}` : [];
  });
  return (
    <Section
      title={done ? "What came of each job" : "The plan"}
      description={`${FORMAT_TITLES[plan.format]}, ${countOf(entries.length, "job")}: ${totals.join(", ")}.`}
      action={action}
    >
      {plan.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      <ul aria-label="Jobs in the file" className="divide-y">
        {entries.slice(0, most).map((entry, index) => (
          <EntryLine key={index} {...entry} />
        ))}
      </ul>
      {entries.length > most && <Button onClick={() => setMost(most + AT_A_TIME)}>Show more</Button>}
    </Section>
  );
}

function EntryLine({ name, outcome, jobId, schedule, timezone, scope, reason, notes }: Entry): ReactNode {
  const { label, tone } = OUTCOMES[outcome];
  return (
    <li className="space-y-1 py-3 wrap-anywhere first:pt-0 last:pb-0">
      <div className="flex items-start justify-between gap-3">
        <p className="min-w-0 font-medium">
          {jobId ? (
            <Link href={paths.job(jobId)} prefetch={false} className="hover:underline">
              <bdi>{name}</bdi>
            </Link>
          ) : (
            name
          )}
        </p>
        <Badge tone={tone}>{label}</Badge>
      </div>
      <p>
        {reason ??
          [schedule, timezone, scope === "instance" && "an instance job"].filter(Boolean).join(" · ")}
      </p>
      {notes.map((note, index) => (
        <p key={index} className="text-muted-foreground">
          <code className="text-xs">{note.field}</code> {note.reason}
        </p>
      ))}
    </li>
  );
}
