import type { Turn } from "@/lib/agent/briefing";
import { exposureIn, historyOf } from "@/lib/agent/history";
import type { Agent } from "@/lib/agents/agent";
import { instructionsOf } from "@/lib/agents/instructions";
import { latestMessages } from "@/lib/conversations/history.sql";
import { takeTurn } from "@/lib/conversations/wake-ups.sql";
import { throughOutage } from "@/lib/db/outage";
import { isWakeUp } from "@/lib/jobs/wake-ups";
import { findSkill } from "@/lib/skills/skills.sql";
import { exposureTo } from "@/lib/tools/exposure";
import type { RunnerState } from "@/lib/tools/judge";
import type { ToolRunner } from "@/lib/tools/runner";
import { secretsFor, withSecretNames, workOfJob } from "@/lib/tools/secrets";
import type { Means } from "./act";
import type { Outcome } from "./run";
import type { StartedRun } from "./start";
import { toolsOfRun } from "./tools";
import { linksPassedOn } from "./triggers/links.sql";

// About 6,000 tokens, which leaves room for the prompt in the smallest context that models commonly have.
const HISTORY_CHARS = 24_000;

const NEXT_LOOK_MS = 1_000;

export interface PromptTask {
  prompt: string;
  history: Turn[];
  /** A whole SKILL.md. */
  skill?: string;
  agent?: string;
  tools: ToolRunner;
  /** What it is given holds outside content, or came of some. */
  readOutside: boolean;
}

/** All that the model is given, or the outcome of a run that cannot ask it now. A plain job needs no query. */
export async function preparePrompt(
  run: StartedRun,
  agent: Agent | null,
  means: Means,
  signal: AbortSignal,
): Promise<PromptTask | Outcome> {
  const { job, id } = run;
  const { conversationId, skill: skillName } = job;
  const { database, log } = means;

  const skill = skillName
    ? await throughOutage(log, () => findSkill(database.sql, job.ownerId, skillName))
    : null;
  if (skill && "missing" in skill) return { status: "failed", reason: "invalid", error: skill.missing };
  const ofAgent = agent && (await throughOutage(log, () => instructionsOf(database.sql, agent)));
  if (ofAgent && "missing" in ofAgent) return { status: "failed", reason: "invalid", error: ofAgent.missing };

  if (
    isWakeUp(job) &&
    !run.dry &&
    !(await throughOutage(log, () => takeTurn(database, { id, conversationId }, job.name)))
  ) {
    // It goes back to the queue, where it holds no worker slot.
    return { status: "queued", retryAt: new Date(means.clock.now() + NEXT_LOOK_MS) };
  }

  const messages =
    isWakeUp(job) || job.mode === "continue"
      ? await throughOutage(log, () => latestMessages(database.sql, conversationId, HISTORY_CHARS))
      : [];
  // An outage's notices would otherwise crowd out the results, and teach the model to write more of them.
  const said = messages.filter(({ kind }) => kind !== "failure");
  const standing = withSecretNames(ofAgent?.text, secretsFor(workOfJob(job), run.configuration));
  const links = run.source && (await throughOutage(log, () => linksPassedOn(database.sql, run)));
  const data = [run.checkOutput, links ?? run.input];
  const given = exposureIn(said, [job.prompt ?? "", skill?.content, standing], data);
  // A result or a note that was written after reading outside content may pass that content's instructions on.
  given.readOutside ||= run.lastHosts !== null || Boolean(run.memory?.fromOutside && run.memory.text);
  const firstState = (): RunnerState =>
    run.resumption?.runner ?? { exposure: exposureTo(given, run.lastHosts ?? []), denied: [] };
  return {
    prompt: job.prompt || "Carry out the skill.",
    history: historyOf(said, HISTORY_CHARS),
    skill: skill?.content,
    agent: standing || undefined,
    tools: await toolsOfRun(run, means, firstState, signal),
    readOutside: given.readOutside,
  };
}
