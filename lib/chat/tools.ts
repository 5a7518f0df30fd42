import type { Place } from "@/lib/agent/abilities";
import type { Configuration } from "@/lib/configuration/configuration";
import { throughOutage } from "@/lib/db/outage";
import type { RunnerState } from "@/lib/tools/judge";
import { offerAt } from "@/lib/tools/offer";
import { ToolRunner, type Journal } from "@/lib/tools/runner";
import { schedulingTool } from "@/lib/tools/scheduling";
import { workOfTurn } from "@/lib/tools/secrets";
import type { Site } from "@/lib/tools/site";
import { readSkill } from "@/lib/tools/skills/read-skill";
import { awaitApproval } from "./approval";
import type { Brief } from "./brief";
import type { Speaking } from "./respond";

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
    ...(hasSkills ? [readSkill] : []),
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
