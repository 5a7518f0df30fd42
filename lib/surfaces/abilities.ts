import type { Abilities, Deed } from "@/lib/agent/abilities";
import { literal } from "@/lib/base/markdown";
import { invalid, type Problem } from "@/lib/base/problem";
import type { Services } from "@/lib/operations/operation";
import { runBlock } from "./block/run";
import { openDesk } from "./desk/desk";
import { problemFor } from "./problems";
import { runSlash } from "./slash";
import { correctionFor, TOOLS } from "./tools/catalogue";
import { argumentsFor, type Tool } from "./tools/tool";

function toolNamed(name: string): Tool {
  const tool = TOOLS.find((known) => known.name === name);
  if (!tool) throw invalid("name", `There is no tool ${name}.`);
  return tool;
}

export function createAbilities(services: Services): Abilities {
  async function attempt(
    work: () => Promise<Omit<Deed, "failed">>,
    explain: (problem: Problem) => string,
  ): Promise<Deed> {
    try {
      return { ...(await work()), failed: false };
    } catch (error) {
      return { text: explain(await problemFor(services, error)), failed: true };
    }
  }

  return {
    tools: TOOLS,
    async reviewTool(place, name, input) {
      try {
        const tool = toolNamed(name);
        const review = await tool.review?.(openDesk(services, place), argumentsFor(tool, input));
        return { summary: tool.description, changesJobs: tool.effect !== "reads", ...review };
      } catch (error) {
        return { refusal: correctionFor(name, await problemFor(services, error)) };
      }
    },
    callTool: (place, name, input) =>
      attempt(
        async () => {
          const tool = toolNamed(name);
          const { answer, ...effects } = await tool.run(openDesk(services, place), argumentsFor(tool, input));
          return { ...effects, text: JSON.stringify(answer) };
        },
        (problem) => correctionFor(name, problem),
      ),
    runBlock: (place, block) =>
      attempt(
        () => runBlock(openDesk(services, place), block),
        ({ message }) => `The schedule block was refused. ${literal(message)}`,
      ),
    runSlash: (place, text) =>
      attempt(
        async () => ({ text: await runSlash(openDesk(services, place), text) }),
        ({ message }) => message,
      ),
  };
}
