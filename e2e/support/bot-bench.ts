import { onTestFinished } from "vitest";
import type { TwoWay } from "../stand-ins/two-way";
import { addBot } from "./bots";
import { eventually, openWorkbench } from "./workbench";

/** A workbench with a model, a worker that listens, and a member who is linked as person 1. */
export async function openBotBench<Platform extends TwoWay>(start: () => Promise<Platform>) {
  const platform = await start();
  onTestFinished(() => platform.close());
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const bot = await addBot(bench.api, platform, eventually);
  const worker = await bench.startWorker();
  const member = await bench.addAccount("member", "member");
  await bot.listening();
  const linkId = await bot.link(member, 1);
  return { bench, model, bot, worker, member, linkId, direct: bot.directChatOf(1) };
}
