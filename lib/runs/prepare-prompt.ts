import { WAKE_UP_TOOL } from "@/lib/agent/abilities";
import type { Turn } from "@/lib/agent/briefing";
import { historyOf } from "@/lib/agent/history";
import type { OfferedTools } from "@/lib/agent/toolset";
import { latestMessages } from "@/lib/conversations/history.sql";
import { takeTurn } from "@/lib/conversations/wake-ups.sql";
import { throughOutage } from "@/lib/db/outage";
import { isWakeUp } from "@/lib/jobs/wake-ups";
import { findSkill } from "@/lib/skills/skills.sql";
import type { Means } from "./act";
import { isStillHeld } from "./cancel.sql";
import { placeOf } from "./place";
import type { Outcome } from "./run";
import type { StartedRun } from "./start";

// About 6,000 tokens, which leaves room for the prompt in the smallest context that models commonly have.
const HISTORY_CHARS = 24_000;

const NEXT_LOOK_MS = 1_000;

export interface PromptTask {
  prompt: string;
  history: Turn[];
  /** A whole SKILL.md. */
  skill?: string;
  tools: OfferedTools;
}

/** All that the model is given, or the outcome of a run that cannot ask it now. A plain job needs no query. */
export async function preparePrompt(run: StartedRun, means: Means): Promise<PromptTask | Outcome> {
  const { job, id } = run;
  const { conversationId, skill: skillName } = job;
  const { database, log } = means;

  const skill = skillName
    ? await throughOutage(log, () => findSkill(database.sql, job.ownerId, skillName))
    : null;
  if (skill && "missing" in skill) return { status: "failed", reason: "invalid", error: skill.missing };

  if (
    isWakeUp(job) &&
    !(await throughOutage(log, () => takeTurn(database, { id, conversationId }, job.name)))
  ) {
    // Nothing has acted, so it can go back to the queue, where it holds no worker slot.
    return { status: "queued", retryAt: new Date(means.clock.now() + NEXT_LOOK_MS) };
  }

  const messages =
    isWakeUp(job) || job.mode === "continue"
      ? await throughOutage(log, () => latestMessages(database.sql, conversationId, HISTORY_CHARS))
      : [];
  // An outage's notices would otherwise crowd out the results, and teach the model to write more of them.
  const said = messages.filter(({ kind }) => kind !== "failure");
  return {
    prompt: job.prompt || "Carry out the skill.",
    history: historyOf(said, HISTORY_CHARS),
    skill: skill?.content,
    tools: wakeUpTool(
      run,
      means,
      job.check !== null || run.input !== null || said.some(({ fromOutside }) => fromOutside),
    ),
  };
}

function wakeUpTool(run: StartedRun, { database, abilities }: Means, readOutside: boolean): OfferedTools {
  let isSet = false;
  async function call(name: string, input: unknown): Promise<string> {
    if (isSet) return "A run sets at most one wake-up.";
    if (!(await isStillHeld(database.sql, run))) return "This run has been stopped.";
    const deed = await (await abilities()).callTool(placeOf(run, readOutside), name, input);
    isSet ||= !deed.failed;
    return deed.text;
  }
  return { definitions: [WAKE_UP_TOOL], call };
}
