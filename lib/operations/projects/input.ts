import { z } from "zod";
import { invalid } from "@/lib/base/problem";
import type { Actor } from "@/lib/policy/actor";
import { demand } from "@/lib/policy/rights";
import type { Project } from "@/lib/projects/project";

export const network = z.boolean().optional().describe("Only an admin turns it on.");

export function demandNetwork(actor: Actor, kind: Project["kind"]): void {
  demand(actor, "projectNetwork", "network");
  if (kind === "host") throw invalid("network", "A host project's commands always have the network.");
}
