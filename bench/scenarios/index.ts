import { burst } from "./burst";
import { checks } from "./checks";
import { commands } from "./commands";
import { fairness } from "./fairness";
import { idleCpu } from "./idle-cpu";
import { lateness } from "./lateness";
import { memory } from "./memory";
import { operations } from "./operations";
import { pages } from "./pages";
import { narrowPrompts, prompts } from "./prompts";
import { largeBurst, mixedSchedules, twoWorkers } from "./scale";
import type { Scenario } from "./scenario";
import { waiting } from "./waiting";

export const SCENARIOS = {
  burst,
  prompts,
  "narrow-prompts": narrowPrompts,
  lateness,
  "idle-cpu": idleCpu,
  operations,
  pages,
  commands,
  checks,
  memory,
  "large-burst": largeBurst,
  "mixed-schedules": mixedSchedules,
  "two-workers": twoWorkers,
  fairness,
  waiting,
} satisfies Record<string, Scenario>;

export type ScenarioName = keyof typeof SCENARIOS;

/** Those that run the peers too. */
export const COMPARED: ScenarioName[] = ["burst", "lateness", "idle-cpu"];
