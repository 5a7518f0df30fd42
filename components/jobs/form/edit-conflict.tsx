import type { ReactNode } from "react";
import { useFormContext } from "react-hook-form";
import { useFault } from "@/components/forms/submission";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Baseline } from "./use-job-draft";
import type { JobValues } from "./values";

const SPOKEN_NAMES: Partial<Record<string, string>> = {
  timezone: "time zone",
  hours: "active hours",
  startsAt: "start",
  endsAt: "end",
  maxRuns: "number of runs",
  skipDates: "skipped dates",
  holidayCalendarId: "holidays",
  jitterSeconds: "jitter",
  catchUp: "late runs",
  pauseAfterFailures: "pause after failures",
  after: "the job that it follows",
  notifyChannelId: "destination",
  timeoutSeconds: "timeout",
  scope: "owner",
  projectId: "project",
  conversationSessionId: "filing",
  slash: "command",
  params: "parameters",
  mode: "context",
  retry: "retries",
  plain: "name header",
  enabled: "paused or not",
  deleteAfter: "removal after the run",
};

function changesFrom(before: JobValues, after: JobValues): Partial<JobValues> {
  return Object.fromEntries(
    Object.entries(after).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key as keyof JobValues]),
    ),
  );
}

interface EditConflictProps {
  opened: Baseline;
  latest: Baseline;
  onCaughtUp: () => void;
}

/** Shown once the server has refused a save for being based on an old revision. */
export function EditConflict({ opened, latest, onCaughtUp }: EditConflictProps): ReactNode {
  const form = useFormContext<JobValues>();
  const message = useFault("revision");
  const theirs = Object.keys(changesFrom(opened.values, latest.values)).map(
    (key) => SPOKEN_NAMES[key] ?? key,
  );

  function catchUp(keepMine: boolean): void {
    form.reset({ ...latest.values, ...(keepMine && changesFrom(opened.values, form.getValues())) });
    onCaughtUp();
  }

  const choices = (
    <>
      <Button size="sm" onClick={() => catchUp(true)}>
        Keep my changes
      </Button>
      <Button size="sm" onClick={() => catchUp(false)}>
        Discard my changes
      </Button>
    </>
  );
  return (
    <div data-field="revision" className="empty:hidden">
      {message && latest.revision !== opened.revision && (
        <Notice tone="danger" title={message} action={choices}>
          {theirs.length > 0 && `What changed: ${theirs.join(", ")}. `}
          Nothing was saved. Load the new version, with or without your own changes on top, then save again.
        </Notice>
      )}
    </div>
  );
}
