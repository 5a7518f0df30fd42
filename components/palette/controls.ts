import type { Job } from "@/components/jobs/job";

/** What a choice can do to the palette. */
export interface Controls {
  close: () => void;
  /** Closes it, and opens a page. */
  go: (href: string) => void;
  /** Lists what can be done with a job. */
  enter: (job: Job) => void;
  /** Returns from a job to the search that found it. */
  back: () => void;
}
