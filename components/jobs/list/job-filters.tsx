import { parseAsString, parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { Options } from "@/components/forms/options";
import { JOB_STATUS_WORDING, type Job } from "@/components/jobs/job";
import { Select } from "@/components/ui/input";
import { SearchInput } from "@/components/ui/search-input";
import { useAddressState, type AddressState } from "@/components/ui/use-address-state";
import { JOB_SORTS, JOB_STATUSES, type JobSort, type JobStatus } from "@/lib/jobs/definitions";

const PARSERS = {
  q: parseAsString.withDefault(""),
  status: parseAsStringLiteral(JOB_STATUSES),
  scope: parseAsStringLiteral(["personal", "instance"]),
  sort: parseAsStringLiteral(JOB_SORTS).withDefault("newest"),
};

const SORT_LABELS: Record<JobSort, string> = {
  newest: "Newest first",
  name: "By name",
  next: "By next slot",
};
const STATUS_LABELS = Object.fromEntries(
  JOB_STATUSES.map((status) => [status, JOB_STATUS_WORDING[status].label]),
);

type Filters = AddressState<typeof PARSERS>;

export function useJobFilters(): Filters {
  return useAddressState(PARSERS);
}

export function JobFilters({ filters }: { filters: Filters }): ReactNode {
  const [{ q, status, scope, sort }, set] = filters;
  const seesInstanceJobs = !useMe().lacks.admin;
  return (
    <div role="search" className="flex flex-wrap gap-2 *:grow sm:*:grow-0">
      <SearchInput
        label="Search jobs"
        placeholder="Search names and prompts"
        value={q}
        onChange={(q) => set({ q })}
      />
      <Select
        aria-label="Status"
        value={status ?? ""}
        onChange={({ target }) => set({ status: (target.value as JobStatus) || null })}
      >
        <Options labels={{ "": "Any status", ...STATUS_LABELS }} />
      </Select>
      {seesInstanceJobs && (
        <Select
          aria-label="Owner"
          value={scope ?? ""}
          onChange={({ target }) => set({ scope: (target.value as Job["scope"]) || null })}
        >
          <Options labels={{ "": "Any owner", personal: "Mine", instance: "The instance" }} />
        </Select>
      )}
      <Select
        aria-label="Sort"
        value={sort}
        onChange={({ target }) => set({ sort: target.value as JobSort })}
      >
        <Options labels={SORT_LABELS} />
      </Select>
    </div>
  );
}
