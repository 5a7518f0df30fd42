import { Argument, Command, InvalidArgumentError, Option } from "commander";
import type { PeerWrites } from "./peers/install";
import { type ScenarioName, SCENARIOS } from "./scenarios";

export interface Options {
  scenarios: ScenarioName[];
  rounds: number;
  size: number;
  peers: boolean;
  peerWrites: PeerWrites;
  profile?: string;
  keep?: string;
  only?: RegExp;
  build: "changed" | "worker" | "none";
}

export function readOptions(): Options {
  const names = Object.keys(SCENARIOS) as ScenarioName[];
  const command = new Command("npm run bench --")
    .description("Measure the built product, and print the figures as Markdown.")
    .addArgument(new Argument("[scenarios...]", "all of them, if none is named").choices(names))
    .option("--rounds <count>", "how many rounds a median is taken of", parseRounds, 5)
    .option("--size <factor>", "scales every job count and idle period, such as 0.1", parseSize, 1)
    .option("--no-peers", "measure Belfry alone")
    .addOption(
      new Option("--peer-writes <how>", "“batched” lends the peers' handlers Belfry's write batching")
        .choices(["single", "batched"])
        .default("single"),
    )
    .option("--profile <folder>", "write each Belfry worker's CPU profile below this folder")
    .option("--keep <folder>", "keep the filled instances there, and use them again the next time")
    .option(
      "--only <pattern>",
      "of the calls, pages and commands, those that match",
      (text) => new RegExp(text),
    )
    .addOption(
      new Option("--build <what>", "what to build first; “worker” leaves the pages as they are")
        .choices(["changed", "worker", "none"])
        .default("changed"),
    )
    .parse();
  const chosen = command.args as ScenarioName[];
  return { ...command.opts<Omit<Options, "scenarios">>(), scenarios: chosen.length > 0 ? chosen : names };
}

function parseRounds(text: string): number {
  if (/^[1-9]\d?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 to 99.");
}

function parseSize(text: string): number {
  if (Number(text) > 0 && Number(text) <= 10) return Number(text);
  throw new InvalidArgumentError("Give a number above 0 and up to 10.");
}
