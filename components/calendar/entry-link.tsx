import Link from "next/link";
import type { ReactNode } from "react";
import { useZone } from "@/components/account/me";
import { paths } from "@/components/shell/paths";
import { cn } from "@/components/ui/cn";
import { TONE_TINT } from "@/components/ui/tone";
import { localDateAt } from "@/lib/schedule/bounds";
import { formatInstant } from "@/lib/schedule/format-instant";
import { sharesOf, totalOf, wordCounts, type Entry } from "./counts";

export function timeOf(instant: Date, zone: string): string {
  return formatInstant(instant.getTime(), zone).slice(-5);
}

/** One run leads to its page, several to that day's History, and slots alone to their job. */
function hrefOf(entry: Entry, zone: string): string {
  if (entry.runId === null) return paths.job(entry.jobId);
  if (totalOf(entry) - entry.slots === 1) return paths.run(entry.runId);
  const date = localDateAt(zone, entry.at.getTime());
  return `${paths.history}?job=${entry.jobId}&from=${date}&to=${date}`;
}

/** All that one job did and will do in a cell. It has the colour of its worst outcome, and says each in words. */
export function EntryLink({ entry }: { entry: Entry }): ReactNode {
  const zone = useZone();
  const [worst] = sharesOf(entry);
  if (!worst) return null;
  const words = totalOf(entry) === 1 ? `${timeOf(entry.at, zone)} ${worst.word}` : wordCounts(entry);
  return (
    <Link
      href={hrefOf(entry, zone)}
      prefetch={false}
      title={`${entry.jobName}: ${words}`}
      className={cn(
        "block min-w-0 rounded-md border px-1.5 py-1 text-xs hover:border-current",
        worst.tone
          ? ["border-transparent", TONE_TINT[worst.tone]]
          : "border-dashed border-input text-muted-foreground",
      )}
    >
      <span className="flex items-center gap-1">
        <worst.icon className="size-3" />
        <span dir="auto" className="truncate font-medium text-foreground">
          {entry.jobName}
        </span>
      </span>{" "}
      <span className="block tabular-nums">{words}</span>
    </Link>
  );
}
