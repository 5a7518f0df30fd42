import { startDiscord } from "../stand-ins/discord";
import { startMailServer } from "../stand-ins/email";
import { startNtfy } from "../stand-ins/ntfy";
import { startSlack } from "../stand-ins/slack";
import { startTelegram } from "../stand-ins/telegram";

export const STAND_INS = {
  telegram: startTelegram,
  slack: startSlack,
  discord: startDiscord,
  ntfy: startNtfy,
  email: startMailServer,
};

export type StandIn<Kind extends keyof typeof STAND_INS> = Awaited<ReturnType<(typeof STAND_INS)[Kind]>>;
