import { onTestFinished } from "vitest";
import { startDiscord } from "../stand-ins/discord";
import { startMailServer } from "../stand-ins/email";
import { startNtfy } from "../stand-ins/ntfy";
import { startSlack } from "../stand-ins/slack";
import { startTelegram } from "../stand-ins/telegram";

const STAND_INS = {
  telegram: startTelegram,
  slack: startSlack,
  discord: startDiscord,
  ntfy: startNtfy,
  email: startMailServer,
};

export type StoodInFor = keyof typeof STAND_INS;

type StandIn<Kind extends StoodInFor> = Awaited<ReturnType<(typeof STAND_INS)[Kind]>>;

/** It ends with the test. */
export async function startStandIn<Kind extends StoodInFor>(kind: Kind): Promise<StandIn<Kind>> {
  const server = await STAND_INS[kind]();
  onTestFinished(() => server.close());
  return server as StandIn<Kind>;
}
