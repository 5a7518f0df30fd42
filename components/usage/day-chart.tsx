import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from "recharts";
import { formatDollars } from "@/lib/usage/definitions";
import {
  amountOf,
  describeCost,
  formatDate,
  formatTokens,
  tokensOf,
  type Measure,
  type Usage,
} from "./counts";

type Day = Usage["days"][number];

const AXIS = { axisLine: false, tickLine: false, tick: { fill: "var(--muted-foreground)", fontSize: 12 } };

function DayTip({ day }: { day: Day | undefined }): ReactNode {
  if (!day) return null;
  return (
    <div className="rounded-lg border bg-card px-3 py-2 text-xs shadow-md">
      <p className="font-semibold">
        {formatDate(day.day, { weekday: "short", month: "short", day: "numeric" })}
      </p>
      <p>{formatTokens(tokensOf(day))} tokens</p>
      <p>Cost: {describeCost(day)}</p>
    </div>
  );
}

export function DayChart({ days, measure }: { days: Day[]; measure: Measure }): ReactNode {
  const brief = (amount: number): string =>
    measure === "cost" ? formatDollars(amount) : amount.toLocaleString("en", { notation: "compact" });
  return (
    <BarChart responsive width="100%" height="100%" data={days} accessibilityLayer={false} tabIndex={-1}>
      <CartesianGrid vertical={false} stroke="var(--border)" />
      <XAxis {...AXIS} dataKey="day" tickFormatter={(day: string) => formatDate(day, { day: "numeric" })} />
      <YAxis {...AXIS} width="auto" tickFormatter={brief} />
      <Tooltip
        cursor={{ fill: "var(--muted)" }}
        isAnimationActive={false}
        content={({ label }) => <DayTip day={days.find(({ day }) => day === label)} />}
      />
      <Bar
        dataKey={(day: Day) => amountOf(day, measure)}
        fill="var(--brand)"
        radius={[3, 3, 0, 0]}
        isAnimationActive={false}
      />
    </BarChart>
  );
}
