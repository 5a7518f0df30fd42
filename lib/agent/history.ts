import { excerpt } from "@/lib/base/text";
import type { PastMessage } from "@/lib/conversations/history.sql";
import { markedAsOutside, type Turn } from "./briefing";

const TOOL_TEXT_CHARS = 1_500;

export const LEFT_OUT = "[Earlier messages are left out.]";

export interface PastCall {
  name: string;
  input: string;
  output: string;
}

/** A conversation as a model is given it, within `maxChars`. */
export function historyOf(messages: PastMessage[], maxChars: number): Turn[] {
  return trimmed(messages.flatMap(turnsOf), maxChars);
}

/**
 * Sorts what a model is given into the person's own words and the rest. `data` came of a check or a trigger.
 * What a model wrote is left out, or it could make up an address in one turn and follow it in the next.
 */
export function exposureIn(
  messages: PastMessage[],
  ownWords: (string | undefined)[],
  data: (string | null)[],
): { trusted: string; read: string; readOutside: boolean; calls: PastCall[] } {
  return {
    trusted: [...ownWords, ...messages.map(({ kind, text }) => (kind === "user" ? text : ""))].join("\n"),
    read: data.join("\n"),
    readOutside: data.some((text) => text !== null) || messages.some(({ fromOutside }) => fromOutside),
    calls: messages
      .flatMap(({ parts }) => parts ?? [])
      .flatMap((part) =>
        part.type === "tool" ? { ...part, output: (!part.failed && part.output) || "" } : [],
      ),
  };
}

/** The latest turns that fit, whole. Only a last turn that is too long by itself is cut. */
export function trimmed(turns: Turn[], maxChars: number): Turn[] {
  if (turns.reduce((chars, { text }) => chars + text.length, 0) <= maxChars) return turns;
  let room = maxChars - LEFT_OUT.length;
  const kept: Turn[] = [];
  for (const turn of turns.toReversed()) {
    if (turn.text.length > room) {
      if (kept.length === 0) kept.push({ ...turn, text: excerpt(turn.text, room - 1) });
      break;
    }
    room -= turn.text.length;
    kept.unshift(turn);
  }
  return [{ role: "user", text: LEFT_OUT }, ...kept];
}

/**
 * Past tool calls are told as notes on the user's side. Any provider takes those, with tools or without,
 * and a small model is not tempted to write such a note in place of making the call.
 */
function turnsOf({ kind, text, parts, cue }: PastMessage): Turn[] {
  if (kind === "user") return [{ role: "user", text }];
  const notes = (parts ?? []).flatMap((part) => {
    if (part.type !== "tool") return [];
    const [input, output] = [part.input, part.output ?? "no answer"].map((said) =>
      excerpt(said, TOOL_TEXT_CHARS),
    );
    return `[You called ${part.name} with ${input} and got: ${part.fromOutside ? markedAsOutside(output ?? "") : output}]`;
  });
  if (cue) notes.push(`[The wake-up ${JSON.stringify(cue.name)} came due. ${cue.prompt ?? ""}]`);
  const turns: Turn[] = [
    { role: "user", text: notes.join("\n") },
    { role: "assistant", text },
  ];
  return turns.filter((turn) => turn.text !== "");
}
