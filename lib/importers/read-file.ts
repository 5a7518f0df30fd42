import { createHash } from "node:crypto";
import { refuseHugeJson } from "@/lib/base/json-size";
import { LIMITS } from "@/lib/base/limits";
import { isObject } from "@/lib/base/objects";
import { invalid, messageOf, Problem } from "@/lib/base/problem";
import { excerpt, storable } from "@/lib/base/text";
import { readCrontab } from "./crontab";
import type { FormatName } from "./definitions";
import { elowen } from "./elowen";
import { cannotCarry, type ForeignJob, type JsonFormat } from "./foreign-job";
import { hermes } from "./hermes";
import { openClaw } from "./openclaw";

const JSON_FORMATS: [FormatName, JsonFormat][] = [
  ["openclaw", openClaw],
  ["hermes", hermes],
  ["elowen", elowen],
];

const NONE_OF_THESE =
  "This file is none that Belfry imports: the jobs.json of Elowen, OpenClaw or Hermes, or the output of “crontab -l”.";

export interface ForeignFile {
  format: FormatName;
  /** No two have the same id. */
  jobs: ForeignJob[];
  warnings: string[];
}

export function readForeignFile(content: string): ForeignFile {
  if (Buffer.byteLength(content) > LIMITS.importBytes)
    throw new Problem("too-large", "An import has at most 20 MB.", "content");
  // This takes a byte-order mark with it.
  const text = content.trimStart();
  if (text === "") throw invalid("content", "This file is empty.");
  const file = /^[[{]/.test(text) ? readJson(text) : readLines(content);
  return { ...file, jobs: withDistinctIds(file.jobs) };
}

function refuseTooMany(jobs: unknown[]): void {
  if (jobs.length <= LIMITS.importJobs) return;
  const most = LIMITS.importJobs.toLocaleString("en");
  throw new Problem("too-large", `An import has at most ${most} jobs. Split the file.`, "content");
}

function readLines(content: string): ForeignFile {
  const jobs = readCrontab(content);
  refuseTooMany(jobs ?? []);
  if (jobs) return { format: "crontab", jobs, warnings: [] };
  const hint = /^jobs:/m.test(content)
    ? " For a file from “belfry cron export”, use “belfry cron apply”."
    : "";
  throw invalid("content", NONE_OF_THESE + hint);
}

function readJson(text: string): ForeignFile {
  const root = parseJson(text);
  const { jobs: list, hasMore } = Array.isArray(root) ? { jobs: root, hasMore: false } : root;
  if (!Array.isArray(list)) throw invalid("content", NONE_OF_THESE);
  if (list.length === 0) throw invalid("content", "This file lists no jobs.");
  refuseTooMany(list);

  // By most of its jobs, so that a damaged one does not decide.
  const objects = list.filter(isObject);
  const [best] = JSON_FORMATS.map(([name, format]) => ({
    name,
    format,
    votes: objects.filter((job) => format.recognises(job)).length,
  })).sort((a, b) => b.votes - a.votes);
  if (!best?.votes) throw invalid("content", NONE_OF_THESE);
  return {
    format: best.name,
    jobs: list.map((job, index) => foreignJobOf(job, index, best.format)),
    warnings: hasMore
      ? ["This listing is one page of a longer one (hasMore), so some jobs are not in it."]
      : [],
  };
}

function parseJson(text: string): unknown[] | Record<string, unknown> {
  refuseHugeJson(text, "content");
  try {
    return JSON.parse(text) as unknown[];
  } catch (error) {
    const position = Number(/position (\d+)/.exec(messageOf(error))?.[1]);
    const where = position ? ` at line ${lineAt(text, position)}` : "";
    throw invalid(
      "content",
      `This file starts like JSON, but is not valid JSON${where}. Look for a stray comma or word, or an end that was cut off.`,
    );
  }
}

function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = 0; at < position; at++) if (text[at] === "\n") line++;
  return line;
}

function foreignJobOf(job: unknown, index: number, format: JsonFormat): ForeignJob {
  const { id, name, prompt, schedule } = isObject(job) ? job : ({} as Record<string, unknown>);
  const [ownId, title] = [id, name].map((value) =>
    typeof value === "string" || typeof value === "number" ? storable(String(value)).trim() : "",
  );
  return {
    id: createHash("sha256")
      .update(ownId || JSON.stringify([title, prompt, schedule]))
      .digest("hex")
      .slice(0, 24),
    name: excerpt(title || ownId || `Job ${index + 1}`, LIMITS.nameChars - 1),
    read() {
      if (!isObject(job)) throw cannotCarry("It is not a JSON object.");
      return format.read(job);
    },
  };
}

function withDistinctIds(jobs: ForeignJob[]): ForeignJob[] {
  const seen = new Map<string, number>();
  return jobs.map((job) => {
    const earlier = seen.get(job.id) ?? 0;
    seen.set(job.id, earlier + 1);
    return earlier === 0 ? job : { ...job, id: `${job.id}-${earlier + 1}` };
  });
}
