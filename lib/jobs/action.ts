import { DECIDING_COMMANDS } from "@/lib/approvals/definitions";
import { invalid } from "@/lib/base/problem";
import { commandIn, isSlashCommand, SLASH_COMMANDS } from "@/lib/conversations/definitions";
import type { Job } from "@/lib/db/rows";

const ACTIONS = ["prompt", "message", "skill", "slash"] as const;

/** A skill job keeps its params as its prompt, so that to the scheduler it is one more job that asks a model. */
type StoredAction = Pick<Job, (typeof ACTIONS)[number]>;

export type Action = StoredAction & { params: string | null };

export function actionOf({ prompt, message, skill = null, slash = null }: StoredAction): Action {
  return { prompt: skill ? null : prompt, message, skill, slash, params: (skill && prompt) || null };
}

/** Naming one action replaces whichever the job had. */
export function changeAction(before: StoredAction, change: Partial<Action>): StoredAction {
  const [named, second] = ACTIONS.filter((action) => change[action]);
  if (second) throw invalid(second, `A job has a ${named} or a ${second}, not both.`);
  const had = actionOf(before);
  const action = named ?? ACTIONS.find((kept) => had[kept] && change[kept] === undefined);
  if (!action) {
    const cleared = ACTIONS.find((key) => change[key] === null) ?? "prompt";
    throw invalid(cleared, "A job needs a prompt, a message, a skill or a slash command.");
  }
  if (change.params && action !== "skill") throw invalid("params", "Only a job with a skill takes params.");
  if (change.slash && DECIDING_COMMANDS.includes(commandIn(change.slash))) {
    throw invalid("slash", "Only a person answers an approval. A job cannot.");
  }
  if (change.slash && !isSlashCommand(commandIn(change.slash))) {
    throw invalid("slash", `There is no such command. Use one of ${Object.keys(SLASH_COMMANDS).join(", ")}.`);
  }

  const stored = {
    prompt: null,
    message: null,
    skill: null,
    slash: null,
    [action]: change[action] ?? had[action],
  };
  if (action !== "skill") return stored;
  return { ...stored, prompt: (change.params === undefined ? had.params : change.params) ?? "" };
}
