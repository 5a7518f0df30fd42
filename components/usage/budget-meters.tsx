import type { ReactNode } from "react";
import { cn } from "@/components/ui/cn";
import { formatDollars, type MonthlyBudget } from "@/lib/usage/definitions";
import { formatTokens, tokensOf, type Counts } from "./counts";

const NEARLY_SPENT = 0.9;

interface MeterProps {
  label: string;
  used: number;
  cap: number;
  format: (amount: number) => string;
}

function Meter({ label, used, cap, format }: MeterProps): ReactNode {
  const share = cap === 0 ? 1 : Math.min(1, used / cap);
  const text = `${format(used)} of ${format(cap)}`;
  return (
    <div className="space-y-1.5">
      <p className="flex flex-wrap justify-between gap-x-3">
        <span className="text-muted-foreground">{label}</span>
        <span className="tabular-nums">{text}</span>
      </p>
      <div
        role="meter"
        aria-label={label}
        aria-valuenow={Math.round(share * 100)}
        aria-valuetext={text}
        className="h-2 overflow-hidden rounded-full bg-muted"
      >
        <div
          className={cn("h-full rounded-full", share >= NEARLY_SPENT ? "bg-danger" : "bg-brand")}
          style={{ width: `${share * 100}%` }}
        />
      </div>
    </div>
  );
}

export function BudgetMeters({ budget, used }: { budget: MonthlyBudget; used: Counts }): ReactNode {
  const { costPerMonth, tokensPerMonth } = budget;
  return (
    <>
      {costPerMonth !== null && (
        <Meter label="Cost this month" used={used.cost} cap={costPerMonth} format={formatDollars} />
      )}
      {tokensPerMonth !== null && (
        <Meter label="Tokens this month" used={tokensOf(used)} cap={tokensPerMonth} format={formatTokens} />
      )}
    </>
  );
}
