import Link from "next/link";
import type { ReactNode } from "react";
import { Section } from "@/components/ui/card";
import { amountOf, describeCost, formatTokens, tokensOf, type Counts, type Measure } from "./counts";

interface Share extends Counts {
  name: string;
  href?: string;
}

interface BreakdownProps {
  /** What the rows are: "Job". */
  noun: string;
  shares: Share[];
  total: Counts;
  measure: Measure;
}

/** A bar chart that is also a table, so that long names wrap and a screen reader gets the figures. */
export function Breakdown({ noun, shares, total, measure }: BreakdownProps): ReactNode {
  if (shares.length === 0) return null;
  const title = `By ${noun.toLowerCase()}`;
  const sorted = shares.toSorted((a, b) => amountOf(b, measure) - amountOf(a, measure));
  const longest = Math.max(...shares.map((share) => amountOf(share, measure))) || 1;
  const isPartial = shares.reduce((tokens, share) => tokens + tokensOf(share), 0) < tokensOf(total);
  return (
    <Section
      title={title}
      description={isPartial && `The ${shares.length} dearest. The export has them all.`}
    >
      <table aria-label={title} className="w-full text-right tabular-nums">
        <thead className="text-xs text-muted-foreground [&_th]:font-medium">
          <tr>
            <th className="w-full text-left">{noun}</th>
            <th className="pl-4 max-sm:hidden">Runs</th>
            <th className="pl-4">Tokens</th>
            <th className="pl-4">Cost</th>
          </tr>
        </thead>
        <tbody className="align-top">
          {sorted.map((share, index) => (
            <tr key={index} className="*:pt-3">
              <th scope="row" className="text-left font-normal wrap-anywhere">
                {share.href ? (
                  <Link href={share.href} prefetch={false} className="link">
                    <bdi>{share.name}</bdi>
                  </Link>
                ) : (
                  <bdi>{share.name}</bdi>
                )}
                <div
                  className="mt-1 h-1.5 rounded-full bg-brand"
                  style={{ width: `${(amountOf(share, measure) / longest) * 100}%` }}
                />
              </th>
              <td className="pl-4 max-sm:hidden">{share.runs.toLocaleString("en")}</td>
              <td className="pl-4">{formatTokens(tokensOf(share))}</td>
              <td className="pl-4 sm:whitespace-nowrap">{describeCost(share)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
