import type { TrialResult } from "./trial";

const EXAMPLES = 3;

function tally(title: string, items: string[]): string[] {
  const line = (count: number, text: string): string => `${count.toLocaleString("en").padStart(9)}  ${text}`;
  const groups = [...Map.groupBy(items, (item) => item)].sort(([, a], [, b]) => b.length - a.length);
  return [line(items.length, title), ...groups.map(([item, { length }]) => line(length, `  ${item}`)), ""];
}

export function summarise({ evidence, violations, faults, changes }: TrialResult): string {
  const { runs, modelCalls, checkStarts, arrivals, toolCalls } = evidence;
  const outcomes = (skipped: boolean): string[] =>
    runs
      .filter(({ status }) => (status === "skipped") === skipped)
      .map(({ status, reason, output }) => {
        const late = status === "interrupted" && output !== null && "with a late result";
        return [status, reason, late].filter(Boolean).join(", ");
      });
  const deliveries = runs
    .flatMap((run) => run.deliveries)
    .map(({ status, unknownSends }) =>
      status === "delivered" && unknownSends ? "delivered, shown as repeated" : status,
    );
  const broken = [...Map.groupBy(violations, ({ rule }) => rule)].flatMap(([rule, cases]) => [
    `BROKEN: ${rule} (${cases.length})`,
    ...cases.slice(0, EXAMPLES).map(({ detail }) => `  ${detail}`),
  ]);

  return [
    ...tally("faults", faults),
    ...tally("changes aimed at a slot", changes),
    ...tally("runs", outcomes(false)),
    ...tally("skipped runs", outcomes(true)),
    ...tally(
      "model calls",
      modelCalls.map(({ answer }) => answer),
    ),
    ...tally(
      "checks",
      checkStarts.map(({ jobName }) => jobName.replace(/ \d+$/, "")),
    ),
    ...tally(
      "webhook requests",
      arrivals.map(({ answer }) => answer),
    ),
    ...tally(
      "tool calls",
      toolCalls.map(({ state, approval }) => [state, approval].filter(Boolean).join(", ")),
    ),
    ...tally("deliveries", deliveries),
    ...tally(
      "triggered runs",
      runs.flatMap(({ cause, trigger, status }) => (cause === null ? [] : `${trigger}, ${status}`)),
    ),
    ...tally(
      "changes given to runs by watches",
      runs.flatMap(({ items, status }) => items.map(() => status)),
    ),
    ...tally(
      "calls that set a wake-up",
      evidence.wakeUpCalls.map(({ state }) => state),
    ),
    `Under the cap: ${evidence.spending.cappedTokens} tokens of ${evidence.capReadings.at(-1)?.cap}.\n`,
    ...(broken.length > 0 ? broken : ["Every promise held."]),
  ].join("\n");
}
