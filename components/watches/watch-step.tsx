import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { Step } from "@/components/runs/detail/timeline";
import type { Run } from "@/components/runs/run";
import { Markdown } from "@/components/ui/markdown";
import { describeWatch } from "@/lib/watches/definitions";

export function WatchStep({ run: { job, startedAt, reason, checkOutput, output } }: { run: Run }): ReactNode {
  if (!job.watch || !startedAt) return null;
  return (
    <Step icon={<Eye />} tone={reason === "check" ? "danger" : "neutral"} title="Watch" at={startedAt}>
      <p className="wrap-anywhere text-muted-foreground">{describeWatch(job.watch)}</p>
      {/* After a fixed message it is in the result, just below. */}
      {checkOutput && !output?.endsWith(checkOutput) && (
        <section aria-label="What was new" tabIndex={0} className="max-h-80 overflow-y-auto">
          <Markdown>{checkOutput}</Markdown>
        </section>
      )}
    </Step>
  );
}
