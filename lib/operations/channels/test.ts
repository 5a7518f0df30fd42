import { z } from "zod";
import { newId } from "@/lib/base/ids";
import { awaitsConfirmation } from "@/lib/channels/email/confirmation";
import { recordHealth } from "@/lib/channels/health.sql";
import { spend, type Rate } from "@/lib/db/rates.sql";
import { sendOn } from "@/lib/delivery/send";
import { byId } from "../fields";
import { operation } from "../operation";
import { managedChannel } from "./view";

const CODE_MAILS: Rate = { what: "Mailing confirmation codes", most: 5, seconds: 86_400 };

export const testChannel = operation("account", {
  method: "POST",
  changes: "nothing",
  path: "/channels/{id}/test",
  summary: "Send a test message, or its code to an unconfirmed email address",
})
  .input(byId)
  .output(z.object({ ok: z.boolean(), error: z.string().nullable() }))
  .handler(async ({ context: { store, actor, configuration }, input }) => {
    const current = await configuration.current(store.sql);
    let channel = managedChannel(current, actor, input.id);
    let text = "This is a test message. Results sent to this channel will arrive here.";
    if (awaitsConfirmation(channel)) {
      await spend(store.sql, CODE_MAILS, actor.id);
      text = `Your confirmation code is **${channel.config.code}**.\n\nEnter it under Channels in Belfry to have results sent to this address. If you did not ask for it, ignore this mail, and no results will come.`;
      channel = { ...channel, config: { ...channel.config, code: undefined } };
    }
    const outcome = await sendOn(channel, current, AbortSignal.timeout(30_000), {
      id: newId(),
      title: "Belfry",
      text,
      status: "test",
      jobId: null,
      jobName: null,
      runId: null,
      scheduledFor: null,
    });
    const error = outcome.kind === "sent" ? null : outcome.error;
    await recordHealth(store.sql, channel.id, error);
    return { ok: error === null, error };
  });
