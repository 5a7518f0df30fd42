import { execa } from "execa";
import { environmentWith, type Variables } from "@/bench/rig/program";
import { COMMAND } from "./instance";

export interface TimedCommand {
  ms: number;
  stdout: string;
}

/** From its start to its end. Throws unless it succeeds and prints what is `expected`. */
export async function timeCommand(
  variables: Variables,
  args: string[],
  expected = "",
): Promise<TimedCommand> {
  const options = { env: environmentWith(variables), extendEnv: false, stdin: "ignore" } as const;
  const { stdout, durationMs } = await execa(process.execPath, [COMMAND, ...args], options);
  if (!stdout.includes(expected)) throw new Error(`\`${args.join(" ")}\` printed: ${stdout.slice(-500)}`);
  return { ms: durationMs, stdout };
}
