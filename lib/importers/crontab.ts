import { createHash } from "node:crypto";
import { LIMITS } from "@/lib/base/limits";
import { excerpt } from "@/lib/base/text";
import {
  cannotCarry,
  droppedDestination,
  OUTPUT_HEADING,
  type ForeignJob,
  type Reading,
} from "./foreign-job";
import { exported, shellWord } from "./shell";

const NAME_CHARS = 80;
const MOST_VARIABLES = 1_000;
const MOST_LINES = 500_000;

const NUMBERS = String.raw`[\d*][\d*,/~–-]*`;
const DAYS = String.raw`[\w*?][\w*,/#~–-]*`;
const ENTRY = new RegExp(
  String.raw`^(@[a-z]+|${NUMBERS}\s+${NUMBERS}\s+${DAYS}\s+${DAYS}\s+${DAYS})\s+(\S.*)$`,
  "is",
);
const VARIABLE = /^([A-Za-z_]\w*)\s*=\s*(.*)$/s;

/** The column headings that `crontab -e` starts a file with, and rules made of punctuation. */
const NOT_A_NAME = /^(m\s+h\s+dom\s+mon\s+dow\s+command|[^\p{L}\p{N}]*)$/iu;

/** Null if no line is an entry, since nearly any text is comments and lines that cron would refuse. */
export function readCrontab(content: string): ForeignJob[] | null {
  const jobs: ForeignJob[] = [];
  let variables = new Map<string, string>();
  let comment = "";
  let entries = 0;
  const set = { times: 0, chars: 0 };
  for (const [index, raw] of content.split(/\r\n?|\n/, MOST_LINES + 2).entries()) {
    if (index > MOST_LINES)
      throw cannotCarry(`A crontab has at most ${MOST_LINES.toLocaleString("en")} lines. Split the file.`);
    const line = raw.trim();
    const above = comment;
    comment = line.startsWith("#") ? line.replace(/^#+\s*/, "") : "";
    if (line === "" || line.startsWith("#")) continue;

    const [, name, value] = VARIABLE.exec(line) ?? [];
    if (name && value !== undefined) {
      // Each is copied into every job below it, so their number and size multiply the work.
      if (++set.times > MOST_VARIABLES || (set.chars += line.length) > LIMITS.checkChars)
        throw cannotCarry(
          `A crontab sets at most ${MOST_VARIABLES.toLocaleString("en")} variables, of ${LIMITS.checkChars.toLocaleString("en")} characters in all. Split the file.`,
        );
      // The jobs above keep the variables that they had.
      variables = new Map(variables).set(name, value.replace(/^(["'])(.*)\1$/s, "$2"));
      continue;
    }
    const [, timing, command] = ENTRY.exec(line) ?? [];
    if (timing && command) entries++;
    jobs.push(
      timing && command
        ? entryOf(timing.replace(/\s+/g, " "), command, above, variables)
        : unreadable(index + 1, line),
    );
    // Enough for the file to be refused.
    if (jobs.length > LIMITS.importJobs) break;
  }
  return entries > 0 ? jobs : null;
}

function entryOf(
  schedule: string,
  command: string,
  comment: string,
  variables: Map<string, string>,
): ForeignJob {
  const isName = !NOT_A_NAME.test(comment) && !ENTRY.test(comment);
  const words = (isName ? comment : command).slice(0, 10 * NAME_CHARS).toWellFormed();
  const zone = variables.get("CRON_TZ") || undefined;
  return {
    id: createHash("sha256").update([schedule, zone, command].join("\n")).digest("hex").slice(0, 24),
    name: excerpt((isName ? words : words.replaceAll("\\%", "%")).replace(/\s+/g, " "), NAME_CHARS),
    read(): Reading {
      if (command.length > LIMITS.checkChars)
        throw cannotCarry(`A command has at most ${LIMITS.checkChars.toLocaleString("en")} characters.`);
      if (/^@reboot$/i.test(schedule))
        throw cannotCarry("@reboot has no equal in Belfry, whose jobs have slots.");
      const mailTo = variables.get("MAILTO");
      return {
        fields: {
          schedule,
          timezone: zone,
          message: OUTPUT_HEADING,
          check: checkOf(unescaped(command), variables),
        },
        notes: mailTo ? [droppedDestination("MAILTO", mailTo)] : [],
      };
    },
  };
}

function unreadable(number: number, line: string): ForeignJob {
  return {
    id: `line ${number}`,
    name: `Line ${number}`,
    read() {
      throw cannotCarry(
        `“${excerpt(line, NAME_CHARS)}” is neither a variable nor five fields and a command.`,
      );
    },
  };
}

/** As cron reads it: a backslash takes the next character with it, and is dropped only before a percent sign. */
function unescaped(command: string): string {
  return command.replace(/\\.|%/gs, (found) => {
    if (found === "%")
      throw cannotCarry(
        "A bare % gives a command its standard input, which has no equal in Belfry. For a percent sign, write \\%.",
      );
    return found === "\\%" ? "%" : found;
  });
}

function checkOf(command: string, variables: Map<string, string>): string {
  const shell = variables.get("SHELL") || "/bin/sh";
  const lines = [...variables]
    .filter(([name]) => !/^(CRON_TZ|MAILTO|MAILFROM)$/.test(name))
    .map(([name, value]) => exported(name, value));
  // Cron starts a command in HOME.
  if (variables.has("HOME")) lines.push("cd || exit");
  return [...lines, shell === "/bin/sh" ? command : `exec ${shellWord(shell)} -c ${shellWord(command)}`].join(
    "\n",
  );
}
