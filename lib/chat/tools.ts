import type { Place } from "@/lib/agent/abilities";
import { Problem } from "@/lib/base/problem";
import { storable } from "@/lib/base/text";
import type { Configuration } from "@/lib/configuration/configuration";
import { throughOutage } from "@/lib/db/outage";
import { NOBODY } from "@/lib/policy/actor";
import { findSkill } from "@/lib/skills/skills.sql";
import type { RunnerState } from "@/lib/tools/judge";
import { offerAt } from "@/lib/tools/offer";
import { ToolRunner, type Journal } from "@/lib/tools/runner";
import { schedulingTool } from "@/lib/tools/scheduling";
import { mayPickSkill, workOfTurn } from "@/lib/tools/secrets";
import type { Site } from "@/lib/tools/site";
import type { Tool } from "@/lib/tools/tool";
import { awaitApproval } from "./approval";
import type { Brief } from "./brief";
import type { Speaking } from "./respond";

const READ_SKILL: Tool = {
  name: "ReadSkill",
  description: "Gives the instructions of one of the listed skills.",
  inputSchema: { type: "object", properties: { name: { type: "string" } }, required: ["name"] },
  async prepare(input, { database, shared, ownerId, actor, secrets }) {
    const name = (input as { name?: unknown } | null)?.name;
    const wanted = typeof name === "string" ? storable(name).trim().toLowerCase() : "";
    const skill = await findSkill(database.sql, shared ? NOBODY : ownerId, wanted);
    if ("missing" in skill) throw new Problem("not-found", skill.missing);
    if (!mayPickSkill(actor, secrets, skill))
      throw new Problem(
        "forbidden",
        "This chat has secrets, so it uses a shared skill only once the person adds that to its agent.",
      );
    const perform = (): Promise<{ text: string }> => Promise.resolve({ text: skill.content });
    return { summary: `Read the skill “${wanted}”`, rule: "allow", writes: false, perform };
  },
};

/** The tools of a turn. Each call is saved in the draft before it acts. */
export async function toolsOfTurn(
  turn: Speaking,
  place: Place,
  { schedules, hasSkills }: Brief,
  current: Configuration,
  firstState: () => RunnerState,
): Promise<ToolRunner> {
  const { database, configuration, log, abilities, draft, keeper } = turn;
  const scheduling = schedules ? (await abilities()).tools : [];
  const own = [
    ...scheduling.map((tool) => schedulingTool(tool, abilities, place)),
    ...(hasSkills ? [READ_SKILL] : []),
  ];
  const site: Site = {
    database,
    configuration,
    log,
    place,
    run: null,
    agent: place.inherited?.agent ?? null,
    projectId: place.inherited?.projectId ?? null,
    work: workOfTurn(place),
    ownTools: () => own,
    signal: keeper.signal,
  };
  const journal: Journal = {
    record(entry, _before, result) {
      draft.showCall(entry, result);
      return throughOutage(log, () => keeper.save());
    },
    ask: (request) => awaitApproval(turn, request),
  };
  return new ToolRunner(site, await offerAt(site, current), journal, firstState);
}
