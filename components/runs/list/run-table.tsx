"use client";

import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, POLL, type Inputs } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { BY_CURSOR, rowsOf, ShowMore } from "@/components/api/paging";
import { ColumnHeader, HeaderRow, Table } from "@/components/ui/table";
import { RunRow } from "./run-row";

export type RunFilter = Inputs["runs"]["list"];

export function RunTable({ filter, empty }: { filter: RunFilter; empty: ReactNode }): ReactNode {
  const query = useInfiniteQuery(
    api.runs.list.infiniteOptions({
      ...BY_CURSOR,
      input: (cursor: string | undefined) => ({ ...filter, cursor }),
      select: rowsOf,
      placeholderData: keepPreviousData,
      refetchInterval: POLL.live,
    }),
  );
  if (query.data?.length === 0) return empty;
  return (
    <Loaded query={query}>
      {(runs) => (
        <>
          <Table label="Runs" columns="grid-cols-2 @3xl:grid-cols-[auto_minmax(0,1fr)_11.5rem_auto_auto]">
            <HeaderRow className="@max-3xl:sr-only">
              {["Outcome", "Run", "Slot", "Took", "Delivery"].map((heading) => (
                <ColumnHeader key={heading}>{heading}</ColumnHeader>
              ))}
            </HeaderRow>
            {runs.map((run) => (
              <RunRow key={run.id} run={run} />
            ))}
          </Table>
          <ShowMore query={query} />
        </>
      )}
    </Loaded>
  );
}
