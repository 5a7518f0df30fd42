import { diffArrays } from "diff";

// Past this many changed lines the shortest diff takes too long to find.
const MOST_EDITS = 2_000;

// Few enough that a removed and an added line, with their heading, fit the smallest limit on a check's output.
const LONGEST_LINE = 600;

const CONTEXT_CHARS = 120;

type Step = { sign: " " | "-" | "+"; line: string };

/** A page as the lines that are compared. Long ones are split where the text says, so an insertion shifts no other. */
function linesOf(text: string): string[] {
  const split = (lines: string[], at: RegExp): string[] =>
    lines.flatMap((line) => (line.length > LONGEST_LINE ? line.split(at) : line));
  const lines = text.split("\n").map((line) => line.replace(/\s+/g, " "));
  const clauses = split(split(lines, /(?<=[.!?] |。)/), /(?<=[,;}])/);
  return split(clauses, / (?!<)/).flatMap(
    (line) => line.trim().match(new RegExp(`.{1,${LONGEST_LINE}}`, "gu")) ?? [],
  );
}

/**
 * The lines that went and came, each group under the line before it. Where a link leads is shown and not compared,
 * since many sites put a new token in their links on every visit.
 */
export function diffLines(texts: { before: string; after: string }): string[] {
  const [before, after] = [linesOf(texts.before), linesOf(texts.after)];
  const steps = shortestSteps(before, after) ?? quickSteps(before, after);
  return steps.flatMap(({ sign, line }, index) => {
    if (sign !== " ") return `${sign} ${sign === "-" ? wordsOf(line) : line}`;
    if ((steps[index + 1]?.sign ?? " ") === " ") return [];
    const words = wordsOf(line);
    return `  ${words.length > CONTEXT_CHARS ? `…${words.slice(-CONTEXT_CHARS).toWellFormed()}` : words}`;
  });
}

function wordsOf(line: string): string {
  return line.replace(/ <https?:[^\s>]*>?/g, "");
}

function shortestSteps(before: string[], after: string[]): Step[] | undefined {
  let [gone, come] = [0, 0];
  return diffArrays(before.map(wordsOf), after.map(wordsOf), { maxEditLength: MOST_EDITS })?.flatMap(
    ({ added, removed, count }): Step[] => {
      if (!added) gone += count;
      if (removed) return before.slice(gone - count, gone).map((line) => ({ sign: "-", line }));
      come += count;
      return after.slice(come - count, come).map((line) => ({ sign: added ? "+" : " ", line }));
    },
  );
}

/** In one pass. It may show a line that only moved as removed and added, but it leaves no change out. */
function quickSteps(before: string[], after: string[]): Step[] {
  const [old, fresh] = [before.map(wordsOf), after.map(wordsOf)];
  const lastInOld = new Map(old.map((words, index) => [words, index]));
  const steps: Step[] = [];
  for (let gone = 0, come = 0; gone < old.length || come < fresh.length;) {
    const next = fresh[come];
    const isNew = next !== undefined && (lastInOld.get(next) ?? -1) < gone;
    const sign = old[gone] === next ? " " : isNew ? "+" : "-";
    steps.push({ sign, line: (sign === "-" ? before[gone] : after[come]) ?? "" });
    if (sign !== "+") gone++;
    if (sign !== "-") come++;
  }
  return steps;
}
