import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, POLL } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import type { Job } from "@/components/jobs/job";
import { Section } from "@/components/ui/card";
import { Fact, Facts } from "@/components/ui/facts";
import { BudgetMeters } from "@/components/usage/budget-meters";
import { describeCost, formatTokens, tokensOf } from "@/components/usage/counts";
import { describeCaps } from "@/components/usage/describe-caps";

export function JobUsage({ job: { id, budget } }: { job: Job }): ReactNode {
  const query = useQuery(api.usage.ofJob.queryOptions({ input: { id }, refetchInterval: POLL.background }));
  return (
    <Section title="Usage this month">
      <Loaded query={query}>
        {(used) => (
          <>
            <BudgetMeters budget={budget} used={used} />
            <Facts>
              <Fact label="Cost">{budget.costPerMonth === null && describeCost(used)}</Fact>
              <Fact label="Tokens">{budget.tokensPerMonth === null && formatTokens(tokensOf(used))}</Fact>
              <Fact label="Cap for a run">{describeCaps(budget.costPerRun, budget.tokensPerRun)}</Fact>
            </Facts>
          </>
        )}
      </Loaded>
    </Section>
  );
}
