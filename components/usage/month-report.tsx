import Link from "next/link";
import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { paths } from "@/components/shell/paths";
import { Card } from "@/components/ui/card";
import { countOf } from "@/components/ui/count";
import { Notice } from "@/components/ui/notice";
import { Breakdown } from "./breakdown";
import { ByDay } from "./by-day";
import { describeCost, formatTokens, tokensOf, type Measure, type Usage } from "./counts";

function Figure({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <div>
      <dt className="text-muted-foreground">{label}</dt>
      <dd className="text-xl font-semibold tracking-tight tabular-nums">{children}</dd>
    </div>
  );
}

export function MonthReport({ usage, measure }: { usage: Usage; measure: Measure }): ReactNode {
  const { lacks } = useMe();
  const { total } = usage;
  const jobs = usage.jobs.map((job) => ({
    ...job,
    href: job.id && !lacks.schedule ? paths.job(job.id) : undefined,
  }));
  const accounts = usage.accounts.map((account) => ({
    ...account,
    href: account.id ? paths.user(account.id) : undefined,
  }));
  return (
    <>
      <Card className="p-4 sm:p-5">
        <dl className="flex flex-wrap gap-x-12 gap-y-3">
          <Figure label="Cost">{describeCost(total)}</Figure>
          <Figure label="Tokens">{formatTokens(tokensOf(total))}</Figure>
          <Figure label="Runs and answers">{total.runs.toLocaleString("en")}</Figure>
        </dl>
      </Card>
      {total.unpricedTokens > 0 && (
        <Notice tone="info">
          The cost of {countOf(total.unpricedTokens, "token")} is unknown, since their model had no price.{" "}
          {lacks.admin ? (
            "An admin can enter prices"
          ) : (
            <Link href={paths.models} className="font-medium underline underline-offset-2">
              Enter prices
            </Link>
          )}{" "}
          for what is used from then on.
        </Notice>
      )}
      <ByDay usage={usage} measure={measure} />
      <div className="grid items-start gap-4 xl:grid-cols-2">
        <Breakdown noun="Job" shares={jobs} total={total} measure={measure} />
        <Breakdown noun="Account" shares={accounts} total={total} measure={measure} />
        <Breakdown noun="Model" shares={usage.models} total={total} measure={measure} />
      </div>
    </>
  );
}
