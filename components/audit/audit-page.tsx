"use client";

import { keepPreviousData, skipToken, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { ScrollText } from "lucide-react";
import { parseAsString, parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { api, client, POLL } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { BY_CURSOR, rowsOf, ShowMore } from "@/components/api/paging";
import { Options } from "@/components/forms/options";
import { SearchSelect } from "@/components/forms/search-select";
import { Button } from "@/components/ui/button";
import { CardList } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Select } from "@/components/ui/input";
import { PageHeader } from "@/components/ui/page-header";
import { useAddressState } from "@/components/ui/use-address-state";
import { peopleSource } from "@/components/users/people";
import { AUDIT_SUBJECTS, type AuditSubject } from "@/lib/audit/definitions";
import { EntryLine } from "./entry-line";

const FILTERS = { who: parseAsString, what: parseAsStringLiteral(AUDIT_SUBJECTS) };

const SUBJECT_LABELS = Object.fromEntries(
  AUDIT_SUBJECTS.map((subject) => [subject, subject.charAt(0).toUpperCase() + subject.slice(1)]),
);

const EVERYONE = peopleSource(["users"], (q) => client.users.list({ q }));

export function AuditPage(): ReactNode {
  const [{ who, what }, filter] = useAddressState(FILTERS);
  const chosen = useQuery(api.users.get.queryOptions({ input: who ? { id: who } : skipToken }));
  const query = useInfiniteQuery(
    api.audit.list.infiniteOptions({
      ...BY_CURSOR,
      input: (cursor: string | undefined) => ({ actorId: who, subject: what, cursor }),
      select: rowsOf,
      placeholderData: keepPreviousData,
      refetchInterval: POLL.background,
    }),
  );
  const isFiltered = Boolean(who ?? what);
  return (
    <>
      <PageHeader title="Audit log" description="Who changed what, when, and through which interface." />
      <div role="search" className="grid grid-cols-2 gap-2 sm:flex">
        <SearchSelect
          aria-label="Who"
          className="sm:w-56"
          source={EVERYONE}
          prompt="Find a person"
          none="Anyone"
          given={chosen.error ? "The chosen person" : chosen.data?.name}
          value={who ?? ""}
          onChange={(id) => filter({ who: id || null })}
        />
        <Select
          aria-label="What"
          className="sm:w-44"
          value={what ?? ""}
          onChange={({ target }) => filter({ what: (target.value as AuditSubject) || null })}
        >
          <Options labels={{ "": "Anything", ...SUBJECT_LABELS }} />
        </Select>
        {isFiltered && (
          <Button variant="ghost" onClick={() => filter(null)}>
            Clear filters
          </Button>
        )}
      </div>
      <Loaded query={query}>
        {(entries) =>
          entries.length > 0 ? (
            <CardList label="Changes">
              {entries.map((entry) => (
                <EntryLine key={entry.id} entry={entry} />
              ))}
            </CardList>
          ) : (
            <EmptyState
              icon={<ScrollText />}
              title={isFiltered ? "No change matches" : "Nothing has been changed yet"}
            >
              Changes to jobs, accounts, plugins and settings are listed here as they are made.
            </EmptyState>
          )
        }
      </Loaded>
      <ShowMore query={query} />
    </>
  );
}
