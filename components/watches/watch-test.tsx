import { useMutation } from "@tanstack/react-query";
import { Eye } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { client } from "@/components/api/client";
import { TestOutcome } from "@/components/api/test-outcome";
import type { JobValues } from "@/components/jobs/form/values";
import { Button } from "@/components/ui/button";
import { watchFrom } from "./values";

const Markdown = dynamic(async () => (await import("@/components/ui/markdown")).Markdown, { ssr: false });

/** With `jobId`, a stored mail password need not be typed again. */
export function WatchTest({ jobId }: { jobId?: string }): ReactNode {
  const watch = watchFrom(useWatch<JobValues, "watch">({ name: "watch" }));
  const test = useMutation({
    mutationFn: (tested: NonNullable<typeof watch>) =>
      jobId ? client.watches.testOfJob({ id: jobId, watch: tested }) : client.watches.test({ watch: tested }),
  });
  // An answer about another address would mislead.
  const isCurrent = JSON.stringify(test.variables) === JSON.stringify(watch);
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <Button size="sm" icon={<Eye />} busy={test.isPending} onClick={() => watch && test.mutate(watch)}>
          Test
        </Button>
        <span className="text-muted-foreground">Shows what the watch sees now.</span>
      </div>
      {isCurrent && <TestOutcome test={test} />}
      {isCurrent && test.data?.sample && (
        <section
          aria-label="What the watch sees"
          tabIndex={0}
          className="max-h-64 overflow-y-auto rounded-lg"
        >
          <Markdown>{test.data.sample}</Markdown>
        </section>
      )}
    </>
  );
}
