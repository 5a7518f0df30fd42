import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { whatHappened } from "@/lib/checks/outcome";
import { createCheckRunner } from "@/lib/checks/runner";
import { workplaceOf } from "@/lib/checks/workplace";
import { ON_HOST } from "../exceptions";
import { environmentOf } from "../secrets";
import { count, defineTool } from "../define";
import { changeIn, demandProject, nameOf } from "./project";

const DEFAULT_SECONDS = 120;
const MOST_SECONDS = 3_600;
const OUTPUT_CHARS = 20_000;

// It has no process until the first command, and that process ends when idle, or with this one.
const runner = createCheckRunner();

export const runCommand = defineTool(
  {
    name: "RunCommand",
    description:
      "Runs a command with sh in the project's folder, and gives what it printed. Only files in that folder last from one command to the next: nothing keeps running. The network may be closed. Secrets are environment variables.",
    purpose: "Run a command",
    except: ON_HOST,
  },
  {
    command: z.string().trim().min(1).max(LIMITS.checkChars),
    timeoutSeconds: count(1, MOST_SECONDS).optional().describe(`${DEFAULT_SECONDS} unless given.`),
  },
  ({ command, timeoutSeconds = DEFAULT_SECONDS }, context) => {
    const project = demandProject(context);
    const timeoutMs = timeoutSeconds * 1000;
    return {
      summary: `Run in ${nameOf(project)}: ${command}`,
      ...changeIn(project),
      async perform() {
        const { end, stdout, stderr } = await runner.execute({
          // One stream keeps errors in their place among the output.
          command: `exec 2>&1; ${command}`,
          ...workplaceOf(project.id, context.configuration),
          env: environmentOf(context.secrets),
          timeoutMs,
          maxOutputChars: OUTPUT_CHARS,
          signal: context.signal,
        });
        const printed = end.kind === "broken" ? [] : [stdout, stderr].filter(Boolean);
        const failed = end.kind !== "exited" || end.code !== 0;
        const verdict =
          failed || printed.length === 0 ? [`[The command ${whatHappened(end, timeoutMs)}.]`] : [];
        return { text: [...printed, ...verdict].join("\n"), failed, fromOutside: printed.length > 0 };
      },
    };
  },
);
