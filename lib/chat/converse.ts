import { agentOwnerAt } from "@/lib/agent/abilities";
import { turnsBeforePrompt } from "@/lib/agent/briefing";
import { exposureIn, historyOf } from "@/lib/agent/history";
import { runLoop, type LoopEnd } from "@/lib/agent/loop";
import { portable, startProgress, type Progress } from "@/lib/agent/progress";
import { findAgent, type Agent } from "@/lib/agents/agent";
import { instructionsOf } from "@/lib/agents/instructions";
import { modelsFor } from "@/lib/agents/models";
import type { Answer } from "@/lib/conversations/answer";
import { STOPPED } from "@/lib/conversations/definitions";
import { latestMessages } from "@/lib/conversations/history.sql";
import { costOf } from "@/lib/models/provider";
import { asGuestOf } from "@/lib/runs/provider-guests";
import { exposureTo } from "@/lib/tools/exposure";
import { secretsFor, withSecretNames, workOfTurn } from "@/lib/tools/secrets";
import { capsOn, withPricedFallbacks } from "@/lib/usage/caps";
import { CHAT } from "@/lib/usage/definitions";
import { BudgetGuard } from "@/lib/usage/guard";
import { ledgerOf } from "@/lib/usage/ledger";
import { briefFor } from "./brief";
import type { Speaking } from "./respond";
import { toolsOfTurn } from "./tools";

// No provider says how much a model takes, so one that refuses the size is asked again with less of the past.
const HISTORY_CHARS = 64_000;
const LEAST_HISTORY_CHARS = 4_000;
const TOO_LONG = /context.{0,20}(length|window|size)|too (long|large|many tokens)|maximum.{0,30}tokens/i;

interface Conversed extends Omit<Answer, "parts"> {
  readOutside?: boolean;
  agent?: Agent | null;
}

/** Has the model answer, with its text and its tool calls going into the draft as they come. */
export async function converse(turn: Speaking): Promise<Conversed> {
  const { database, place, text, draft, keeper } = turn;
  const configuration = await turn.configuration.current(database.sql);
  // The turn may have waited in line since it was asked for.
  if (configuration.owners.get(place.actorId)?.disabled) return { error: "This account is disabled." };
  const agent = findAgent(configuration.agents, agentOwnerAt(place), place.inherited?.agent);
  if (agent && "missing" in agent) return { error: agent.missing };
  const ofAgent = agent ? await instructionsOf(database.sql, agent) : { text: "" };
  if ("missing" in ofAgent) return { error: ofAgent.missing };
  const models = modelsFor(configuration, place.inherited?.model, agent);
  if ("missing" in models) return { error: models.missing };

  const messages = await latestMessages(database.sql, place.conversationId, HISTORY_CHARS + text.length);
  const question = messages.findLastIndex(({ kind }) => kind === "user");
  const past = messages.filter((_, index) => index !== question);
  const secrets = secretsFor(workOfTurn(place), configuration);
  const standing = withSecretNames(ofAgent.text, secrets);
  const brief = await briefFor(database.sql, configuration, place, standing, secrets);
  const given = exposureIn(past, [text, standing], []);
  const state = { exposure: exposureTo(given), denied: [] };
  const tools = await toolsOfTurn(turn, { ...place, byModel: true }, brief, configuration, () => state);

  const start = (chars: number): Progress => {
    const turns = [...turnsBeforePrompt(historyOf(past, chars), null), { role: "user" as const, text }];
    return startProgress(
      brief.instructions,
      turns.map(({ role, text: content }) => ({ role, content })),
    );
  };
  const payer = { ...CHAT, ownerId: place.actorId };
  const caps = capsOn(payer, {}, configuration);
  const guard =
    caps[0] && new BudgetGuard(ledgerOf(turn), { payer, caps, configuration, signal: keeper.signal });
  let [model, ...fallbacks] = withPricedFallbacks(models, caps);
  let chars = HISTORY_CHARS;
  let usage: Answer["usage"];
  for (let progress = start(chars); ;) {
    const { record, end } = await runLoop({
      model: { ...model.provider, modelId: model.modelId },
      progress,
      tools,
      signal: keeper.signal,
      guard: async (call) => {
        const make = (): ReturnType<BudgetGuard["call"]> => (guard ? guard.call(model, call) : call.make());
        return (await asGuestOf(model.provider, turn, () => !keeper.signal.aborted, make)) ?? STOPPED;
      },
      onText: (written) => draft.write(written),
    });
    const cost = costOf(model, record.usage);
    const before = usage?.inputTokens || usage?.outputTokens ? usage : undefined;
    usage = {
      model: `${model.provider.name}/${record.answeredBy ?? model.modelId}`,
      inputTokens: record.usage.inputTokens + (before?.inputTokens ?? 0),
      outputTokens: record.usage.outputTokens + (before?.outputTokens ?? 0),
      cost: cost === null || before?.cost === null ? null : cost + (before?.cost ?? 0),
    };
    if (!guard && record.usage.inputTokens + record.usage.outputTokens > 0)
      turn.unrecorded.push({ ...payer, ...record.usage, model: usage.model, runs: before ? 0 : 1, cost });
    if (end.kind === "reply" && !end.truncated) draft.finishText();
    const isEmpty = draft.parts().length === 0;
    const isTooLong = end.kind === "error" && TOO_LONG.test(end.failure.message);
    if (isTooLong && isEmpty && past.length > 0 && chars > LEAST_HISTORY_CHARS) {
      progress = start((chars /= 4));
    } else if (end.kind === "error" && fallbacks[0] && !draft.isWriting()) {
      [model, fallbacks, progress] = [fallbacks[0], fallbacks.slice(1), portable(progress)];
    } else return { error: errorOf(end, isEmpty), usage, readOutside: state.exposure.readOutside, agent };
  }
}

function errorOf(end: LoopEnd, isEmpty: boolean): string | undefined {
  if (end.kind === "error") return end.failure.message;
  if (end.kind === "limit") return end.message;
  if (end.kind !== "reply") return STOPPED;
  if (end.truncated) return "The answer was cut off at the model's token limit.";
  return isEmpty ? "The model's reply was empty. Try again, or choose another model." : undefined;
}
