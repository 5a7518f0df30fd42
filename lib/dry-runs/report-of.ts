import { partsOn } from "@/lib/channels/channel";
import type { Outcome } from "@/lib/runs/run";
import { postingFor } from "@/lib/runs/publish";
import type { StartedRun } from "@/lib/runs/start";
import type { DryRunReport } from "./report";

/** `outcomes` are those of its stages, in order. */
export async function reportOf(
  { id, job, input, scheduledFor, configuration }: StartedRun,
  outcomes: Outcome[],
): Promise<DryRunReport> {
  const { status, reason = null, error = null, ...last } = outcomes.at(-1) as Outcome;
  const ending = { ...(outcomes.at(-1) as Outcome), id, job, slot: scheduledFor.getTime() };
  const { message, delivery } = postingFor(ending, configuration) ?? {};
  const channel = delivery && configuration.channels.get(delivery.channelId);
  const paid = outcomes.filter(({ inputTokens, outputTokens }) => inputTokens || outputTokens);
  const sum = (count: "inputTokens" | "outputTokens" | "cost"): number =>
    paid.reduce((total, outcome) => total + (outcome[count] ?? 0), 0);
  return {
    status,
    reason,
    error,
    checkOutput: outcomes.find(({ checkOutput }) => checkOutput)?.checkOutput ?? null,
    readOutside:
      input !== null || outcomes.some(({ checkOutput, readOutside }) => checkOutput || readOutside),
    prompt: outcomes.find(({ prompt }) => prompt)?.prompt ?? [],
    steps: last.transcript?.filter(({ type }) => type === "text" || type === "tool-call") ?? [],
    message: message?.text ?? null,
    channel: channel
      ? { name: channel.name, kind: channel.kind, parts: await partsOn(channel, delivery) }
      : null,
    model: last.model ?? null,
    inputTokens: sum("inputTokens"),
    outputTokens: sum("outputTokens"),
    cost: paid.some(({ cost }) => cost === null) ? null : sum("cost"),
  };
}
