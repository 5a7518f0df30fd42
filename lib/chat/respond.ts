import type { Place } from "@/lib/agent/abilities";
import { isFreerThan } from "@/lib/agents/agent";
import { textOf, type Answer } from "@/lib/conversations/answer";
import { commandIn } from "@/lib/conversations/definitions";
import type { UsageEntry } from "@/lib/usage/record.sql";
import { blocksIn } from "./blocks";
import { converse } from "./converse";
import type { Draft } from "./draft";
import type { Keeper } from "./keeper";
import type { ChatMeans, Question } from "./turn";

const MOST_BLOCKS = 10;

/** A turn that has begun. */
export interface Speaking extends ChatMeans, Question {
  draft: Draft;
  keeper: Keeper;
  /** Usage that is stored with the answer. Under a cap, each call records its own. */
  unrecorded: UsageEntry[];
}

/** Writes the answer into the draft. A command or a block that the person typed needs no model. */
export async function respond(turn: Speaking): Promise<Omit<Answer, "parts">> {
  const { text, place, draft } = turn;
  if (commandIn(text)) {
    draft.report(await (await turn.abilities()).runSlash(place, text));
    return {};
  }
  const typed = blocksIn(text);
  if (typed.length > 0) {
    await runBlocks(turn, place, typed);
    return {};
  }

  const { readOutside, agent, ...ending } = await converse(turn);
  const parts = draft.parts();
  const written = ending.error ? [] : blocksIn(textOf(parts));
  if (written.length === 0) return ending;
  // A model that calls tools needs no block, and may only be repeating one that a tool showed it.
  const why =
    (readOutside && "this conversation holds outside content") ||
    (parts.some(({ type }) => type === "tool") && "tools were called in the same answer") ||
    (agent && isFreerThan(null, agent) && "this conversation's agent narrows the tool rules");
  if (why) {
    draft.say(`The schedule block was not carried out, because ${why}. To carry it out, send it yourself.`);
  } else await runBlocks(turn, { ...place, byModel: true }, written);
  return ending;
}

async function runBlocks(
  { abilities, draft, keeper }: Speaking,
  place: Place,
  blocks: string[],
): Promise<void> {
  if (blocks.length > MOST_BLOCKS) {
    return draft.say(`A message has at most ${MOST_BLOCKS} schedule blocks, so none was carried out.`);
  }
  for (const block of blocks) {
    if (await keeper.save()) draft.report(await (await abilities()).runBlock(place, block));
  }
}
