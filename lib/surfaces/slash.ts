import { LIMITS } from "@/lib/base/limits";
import { literal } from "@/lib/base/markdown";
import { invalid } from "@/lib/base/problem";
import { counted } from "@/lib/base/text";
import {
  commandIn,
  isSlashCommand,
  SLASH_COMMANDS,
  type SlashCommand,
} from "@/lib/conversations/definitions";
import { decideByCode } from "./desk/decide";
import { jobsAt, type Desk, type Job } from "./desk/desk";
import { listInWords, nameOf, nextOf } from "./desk/wording";

const COMMANDS: Record<SlashCommand, (desk: Desk, text: string) => string | Promise<string>> = {
  "/status": status,
  "/jobs": listInWords,
  "/skills": skills,
  "/approve": (desk, text) => decideByCode(desk, text, "approve"),
  "/deny": (desk, text) => decideByCode(desk, text, "deny"),
  "/help": help,
};

/** Answers a slash command in Markdown, with no model. */
export async function runSlash(desk: Desk, text: string): Promise<string> {
  const command = commandIn(text);
  if (isSlashCommand(command)) return COMMANDS[command](desk, text);
  throw invalid("text", `There is no command ${command}. Try ${Object.keys(COMMANDS).join(", ")}.`);
}

async function status(desk: Desk): Promise<string> {
  const me = await desk.operations.me.get();
  const worker = me.workerAlive ? "Belfry is running." : "**No worker is running**, so jobs wait.";
  if (me.lacks.schedule) return `${worker} ${me.lacks.schedule}`;

  const { items, nextCursor } = await jobsAt(desk, LIMITS.pageRows);
  const active = items.filter((job) => job.status === "active");
  const paused = items.filter((job) => job.status === "paused");
  const endedAs = (...statuses: string[]): Job[] =>
    items.filter(({ recentRuns }) => {
      const last = recentRuns.find(
        (run) => !["queued", "running", "waiting", "skipped"].includes(run.status),
      );
      return statuses.includes(last?.status ?? "");
    });
  const [failing, expired] = [endedAs("failed", "interrupted"), endedAs("expired")];
  const waiting = items.filter(({ recentRuns }) => recentRuns.some((run) => run.status === "waiting"));
  const total = `${nextCursor ? "Of the next " : ""}${counted(items.length, "job")}`;
  const lines = [
    `${total}: ${active.length} active, ${paused.length} paused.`,
    active[0] && `${nextOf(active[0])} That is ${nameOf(active[0])}.`,
    waiting.length > 0 &&
      `Waiting for approval: ${waiting.slice(0, 10).map(nameOf).join(", ")}. Send /approve for the codes.`,
    expired.length > 0 && `An approval expired for ${expired.slice(0, 10).map(nameOf).join(", ")}.`,
    failing.length > 0 && `The last run failed for ${failing.slice(0, 10).map(nameOf).join(", ")}.`,
  ];
  return [worker, "", ...lines.filter(Boolean).map((line) => `- ${line}`)].join("\n");
}

async function skills({ operations, place }: Desk): Promise<string> {
  const { items } = await operations.skills.list({ limit: LIMITS.pageRows });
  return items
    .filter(({ scope }) => !place.shared || scope !== "personal")
    .map(({ name, description }) => `- **${name}**: ${literal(description)}`)
    .join("\n");
}

function help(): string {
  return [
    "Ask in plain words, as in “Every weekday at 9, give me a writing prompt” or “Check back in 20 minutes”. These commands need no model:",
    "",
    ...Object.entries(SLASH_COMMANDS).map(([command, purpose]) => `- \`${command}\`: ${purpose}`),
  ].join("\n");
}
