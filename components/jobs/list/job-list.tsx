"use client";

import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { CalendarClock, SearchX } from "lucide-react";
import dynamic from "next/dynamic";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api, POLL } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { BY_CURSOR, rowsOf, ShowMore } from "@/components/api/paging";
import { paths } from "@/components/shell/paths";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { JobFilters, useJobFilters } from "./job-filters";
import { JobTable } from "./job-table";

// The templates bring the whole schedule parser with them.
const TemplateCards = dynamic(
  async () => (await import("@/components/templates/template-cards")).TemplateCards,
  { ssr: false },
);

function NoJobs(): ReactNode {
  const router = useRouter();
  return (
    <div className="space-y-6">
      <EmptyState
        icon={<CalendarClock />}
        title="No jobs yet"
        action={<ButtonLink href={paths.newJob}>Create your first job</ButtonLink>}
      >
        A job asks a model, or sends a fixed message, at the times you choose.
      </EmptyState>
      <TemplateCards onChoose={(id) => router.push(paths.template(id))} />
    </div>
  );
}

function NoMatch({ onClear }: { onClear: () => void }): ReactNode {
  return (
    <EmptyState
      icon={<SearchX />}
      title="No job matches"
      action={<Button onClick={onClear}>Clear filters</Button>}
    >
      Search looks in names, prompts and messages.
    </EmptyState>
  );
}

export function JobList(): ReactNode {
  const filters = useJobFilters();
  const [{ q, status, scope, sort }, setFilters] = filters;
  const query = useInfiniteQuery(
    api.jobs.list.infiniteOptions({
      ...BY_CURSOR,
      input: (cursor: string | undefined) => ({
        q: q || undefined,
        status: status ?? undefined,
        scope: scope ?? undefined,
        sort,
        cursor,
      }),
      select: rowsOf,
      placeholderData: keepPreviousData,
      refetchInterval: POLL.live,
    }),
  );
  const isFiltered = Boolean(q || status || scope) || query.isPlaceholderData;
  if (query.data?.length === 0 && !isFiltered) return <NoJobs />;
  return (
    <>
      <JobFilters filters={filters} />
      <Loaded query={query}>
        {(jobs) =>
          jobs.length > 0 ? <JobTable jobs={jobs} /> : <NoMatch onClear={() => setFilters(null)} />
        }
      </Loaded>
      <ShowMore query={query} />
    </>
  );
}
