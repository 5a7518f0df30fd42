import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { Section } from "@/components/ui/card";
import { describeCost, formatDate, formatTokens, tokensOf, type Measure, type Usage } from "./counts";

const DayChart = dynamic(async () => (await import("./day-chart")).DayChart, { ssr: false });

export function ByDay({ usage, measure }: { usage: Usage; measure: Measure }): ReactNode {
  return (
    <Section title="By day" description={`Days are those of ${usage.timezone}, the instance's zone.`}>
      <div aria-hidden className="h-56">
        <DayChart days={usage.days} measure={measure} />
      </div>
      <div className="sr-only">
        <table aria-label="By day">
          <thead>
            <tr>
              <th>Day</th>
              <th>Tokens</th>
              <th>Cost</th>
            </tr>
          </thead>
          <tbody>
            {usage.days
              .filter((day) => tokensOf(day) > 0)
              .map((day) => (
                <tr key={day.day}>
                  <th scope="row">{formatDate(day.day, { month: "long", day: "numeric" })}</th>
                  <td>{formatTokens(tokensOf(day))}</td>
                  <td>{describeCost(day)}</td>
                </tr>
              ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
