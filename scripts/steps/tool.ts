import { execa } from "execa";

/** Runs a program from node_modules, with its output shown and its telemetry off. */
export async function runTool(name: string, args: string[], env: Record<string, string> = {}): Promise<void> {
  const { failed } = await execa(name, args, {
    preferLocal: true,
    stdio: ["ignore", "inherit", "inherit"],
    env: { NEXT_TELEMETRY_DISABLED: "1", ...env },
    reject: false,
  });
  if (failed) throw new Error(`\`${[name, ...args].join(" ")}\` failed.`);
}
