"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChartColumn, ChevronLeft, ChevronRight, Download } from "lucide-react";
import { parseAsString, parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { api, POLL } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { paths } from "@/components/shell/paths";
import { Button, ButtonLink, DownloadLink } from "@/components/ui/button";
import { Section } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { Segmented } from "@/components/ui/segmented";
import { useAddressState } from "@/components/ui/use-address-state";
import { USAGE_SCOPES } from "@/lib/usage/definitions";
import { BudgetMeters } from "./budget-meters";
import { formatDate, MEASURES, tokensOf } from "./counts";
import { MonthReport } from "./month-report";

const FILTERS = {
  month: parseAsString,
  scope: parseAsStringLiteral(USAGE_SCOPES).withDefault("personal"),
  show: parseAsStringLiteral(MEASURES),
};

const MEASURE_OPTIONS = [
  { value: "cost", label: "Cost" },
  { value: "tokens", label: "Tokens" },
] as const;

function monthAfter(month: string, step: number): string {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + step);
  return date.toISOString().slice(0, 7);
}

export function UsagePage(): ReactNode {
  const { lacks } = useMe();
  const [{ month, scope, show }, filter] = useAddressState(FILTERS);
  const query = useQuery(
    api.usage.get.queryOptions({
      input: { month: month ?? undefined, scope },
      placeholderData: keepPreviousData,
      refetchInterval: POLL.background,
    }),
  );
  const scopes = [
    { value: "personal", label: "Mine" },
    { value: "instance", label: "Instance jobs", disabled: Boolean(lacks.schedule) },
    { value: "all", label: "Everyone" },
  ] as const;
  const exported = `/api/v1/usage/export?${new URLSearchParams({ scope, month: month ?? "" }).toString()}`;
  return (
    <>
      <PageHeader
        title="Usage"
        description="Tokens and cost of runs, dry runs and chat. Failed runs count."
        actions={
          <DownloadLink href={exported}>
            <Download />
            Export CSV
          </DownloadLink>
        }
      />
      <Loaded query={query}>
        {(usage) => {
          const { total, budget } = usage;
          const measure = show ?? (total.unpricedTokens > 0 || total.cost === 0 ? "tokens" : "cost");
          const step = (by: number) => () => filter({ month: monthAfter(usage.month, by) });
          const isCapped = (budget.costPerMonth ?? budget.tokensPerMonth) !== null;
          const caps = scope === "all" && (
            <ButtonLink size="sm" href={paths.general}>
              Change
            </ButtonLink>
          );
          return (
            <>
              <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
                <div className="mr-auto flex items-center gap-1">
                  <Button size="icon" aria-label="Previous month" icon={<ChevronLeft />} onClick={step(-1)} />
                  <p aria-live="polite" className="w-36 text-center font-medium">
                    {formatDate(usage.month, { month: "long", year: "numeric" })}
                  </p>
                  <Button size="icon" aria-label="Next month" icon={<ChevronRight />} onClick={step(1)} />
                </div>
                {!lacks.admin && (
                  <Segmented
                    label="Whose"
                    value={scope}
                    options={scopes}
                    onChange={(scope) => filter({ scope })}
                  />
                )}
                <Segmented
                  label="Chart"
                  value={measure}
                  options={MEASURE_OPTIONS}
                  onChange={(show) => filter({ show })}
                />
              </div>
              {usage.current && isCapped && (
                <Section title={scope === "all" ? "The instance's budget" : "Your budget"} action={caps}>
                  <BudgetMeters budget={budget} used={total} />
                </Section>
              )}
              {tokensOf(total) > 0 ? (
                <MonthReport usage={usage} measure={measure} />
              ) : (
                <EmptyState icon={<ChartColumn />} title="Nothing used in this month">
                  Each time that a job or a chat asks a model, its tokens and cost are added here.
                </EmptyState>
              )}
            </>
          );
        }}
      </Loaded>
    </>
  );
}
