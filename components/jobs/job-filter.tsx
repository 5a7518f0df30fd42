import type { ReactNode } from "react";
import { SearchSelect } from "@/components/forms/search-select";
import { jobSource, useJobName } from "./job-source";

/** `value` is a job's id, or empty for all jobs. */
export function JobFilter(props: { value: string; onChange: (id: string) => void }): ReactNode {
  return (
    <SearchSelect
      {...props}
      aria-label="Job"
      className="sm:w-56"
      source={jobSource()}
      prompt="Find a job"
      none="All jobs"
      given={useJobName(props.value)}
    />
  );
}
