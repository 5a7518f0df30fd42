import path from "node:path";
import { runMain } from "@/cli/run-main";
import { messageOf } from "@/lib/base/problem";
import { build } from "./build";
import { type Options, readOptions } from "./options";
import { describePeers, installPeers } from "./peers/install";
import { describeMachine } from "./report/machine";
import { tableOf } from "./report/table";
import { makeScratchFolder } from "./rig/folder";
import { interrupted, interruptOnSignals, withCleanUp } from "./rig/lifetime";
import { COMPARED, type ScenarioName, SCENARIOS } from "./scenarios";
import type { Plan } from "./scenarios/scenario";

function planFor(
  name: ScenarioName,
  { rounds, size, peers, peerWrites, profile, only }: Options,
  keep: string,
): Plan {
  return {
    keep,
    only,
    rounds,
    sized: (full) => Math.max(1, Math.round(full * size)),
    peers: peers ? peerWrites : null,
    profile: profile && path.resolve(profile, name),
  };
}

/** False if it failed. The others still run, since a whole run is too long to lose to one. */
async function report(name: ScenarioName, plan: Plan): Promise<boolean> {
  console.log(`\n## ${name}\n`);
  const began = performance.now();
  try {
    console.log(tableOf(await withCleanUp(() => SCENARIOS[name](plan))));
    console.log(`\nMeasured in ${Math.round((performance.now() - began) / 1000)} s.`);
    return true;
  } catch (error) {
    interrupted.throwIfAborted();
    console.log(`**FAILED:** ${messageOf(error)}`);
    return false;
  }
}

await runMain(async () => {
  const options = readOptions();
  if (process.platform !== "linux") throw new Error("The benchmark reads /proc, and so needs Linux.");
  const withPeers = options.peers && options.scenarios.some((name) => COMPARED.includes(name));
  if (withPeers) await installPeers();
  await build(options.build);

  interruptOnSignals();
  const facts = [
    `\`${["npm run bench --", ...process.argv.slice(2)].join(" ").replace(/ --$/, "")}\``,
    ...(await describeMachine()),
    ...(withPeers ? await describePeers(options.peerWrites) : []),
  ];
  console.log(`# Benchmark\n\n${facts.map((fact) => `- ${fact}`).join("\n")}`);

  const failed: string[] = [];
  await withCleanUp(async () => {
    const keep = options.keep ?? (await makeScratchFolder());
    for (const name of options.scenarios)
      if (!(await report(name, planFor(name, options, keep)))) failed.push(name);
  });
  if (failed.length > 0) throw new Error(`These scenarios failed: ${failed.join(", ")}.`);
});
