import type { ChangeEvent, ReactNode } from "react";
import { Options } from "@/components/forms/options";
import { JobFilter } from "@/components/jobs/job-filter";
import { REASONS, STATUSES } from "@/components/runs/outcome";
import { Button } from "@/components/ui/button";
import { Input, Select } from "@/components/ui/input";
import { FAILURE_REASONS, RUN_STATUSES, SKIP_REASONS, type RunReason } from "@/lib/runs/definitions";
import type { HistoryFilter } from "./use-history-filter";

function ReasonGroup({ label, reasons }: { label: string; reasons: readonly RunReason[] }): ReactNode {
  return (
    <optgroup label={label}>
      <Options labels={Object.fromEntries(reasons.map((reason) => [reason, REASONS[reason].label]))} />
    </optgroup>
  );
}

export function HistoryFilters({ filter: { choices, choose, isSet } }: { filter: HistoryFilter }): ReactNode {
  function bind(key: keyof typeof choices): {
    value: string;
    onChange: (event: ChangeEvent<{ value: string }>) => void;
  } {
    return { value: choices[key], onChange: (event) => choose({ [key]: event.target.value }) };
  }

  return (
    <div role="search" className="grid grid-cols-2 items-center gap-2 sm:flex sm:flex-wrap">
      <JobFilter value={choices.job} onChange={(job) => choose({ job })} />
      <Select aria-label="Outcome" className="sm:w-44" {...bind("outcome")}>
        <option value="">All outcomes</option>
        <Options
          labels={Object.fromEntries(RUN_STATUSES.map((status) => [status, STATUSES[status].label]))}
        />
        <ReasonGroup label="Why it was skipped" reasons={SKIP_REASONS} />
        <ReasonGroup label="Why it failed" reasons={FAILURE_REASONS} />
      </Select>
      {(["from", "to"] as const).map((end) => (
        <label
          key={end}
          className="min-w-0 items-center gap-2 text-muted-foreground capitalize sm:flex sm:pl-1"
        >
          {end}
          <Input type="date" className="text-foreground sm:w-38" {...bind(end)} />
        </label>
      ))}
      {isSet && (
        <Button variant="ghost" onClick={() => choose(null)}>
          Clear filters
        </Button>
      )}
    </div>
  );
}
