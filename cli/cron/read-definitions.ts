import { parseDocument } from "yaml";
import { plain } from "@/cli/output/plain";
import { LIMITS } from "@/lib/base/limits";
import { messageOf } from "@/lib/base/problem";

const NOT_DEFINITIONS =
  "The file needs a list of jobs under `jobs:`, as `belfry cron export` writes it. For another scheduler's file, use `belfry cron import`.";
const QUOTES = "A schedule that starts with * or @, and text with a colon and a space in it, need quotes.";
/** Faults that are hard to see in the line that the parser quotes. */
const UNSEEN: [RegExp, string][] = [
  [
    /^[ -]*\u00a0|:\u00a0/m,
    "It has no-break spaces, as text from a web page does. Replace them with spaces.",
  ],
  [/^ *\t/m, "Indent with spaces, not tabs."],
  [/^```/m, "Leave out the lines of ``` around it."],
];

/** The entries of a YAML file of jobs, which the server has yet to judge. */
export function definitionsIn(text: string): unknown[] {
  // Parsing takes 60 times the file's size in memory, so a wrong or overlong file is told apart first.
  if (!/\bjobs["']?\s*:/.test(text)) throw new Error(NOT_DEFINITIONS);
  if (entriesIn(text) > LIMITS.importJobs)
    throw new Error(`A file has at most ${LIMITS.importJobs.toLocaleString("en")} jobs.`);
  const { jobs } = (parseYaml(text) ?? {}) as { jobs?: unknown };
  if (!Array.isArray(jobs)) throw new Error(NOT_DEFINITIONS);
  return jobs;
}

/** Whatever lies within an entry is indented further than its dash. */
function entriesIn(text: string): number {
  const [, indent] = /^jobs:.*\r?\n( {0,20})- /m.exec(text) ?? [];
  return indent === undefined ? 0 : text.split(`\n${indent}- `, LIMITS.importJobs + 2).length - 1;
}

function parseYaml(text: string): unknown {
  try {
    const document = parseDocument(text.replace(/\r(?!\n)/g, "\n"), { merge: true });
    const [error] = document.errors;
    if (error) throw error;
    return document.toJS({ maxAliasCount: 10_000 });
  } catch (cause) {
    const advice = UNSEEN.find(([shape]) => shape.test(text))?.[1] ?? QUOTES;
    throw new Error(`The file is not valid YAML: ${plain(messageOf(cause)).trimEnd()}\n${advice}`, { cause });
  }
}
