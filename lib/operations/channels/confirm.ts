import { z } from "zod";
import { invalid } from "@/lib/base/problem";
import { awaitsConfirmation } from "@/lib/channels/email/confirmation";
import { spend, type Rate } from "@/lib/db/rates.sql";
import { atMost, id } from "../fields";
import { operation } from "../operation";
import { managedChannel } from "./view";

const GUESSES: Rate = { what: "Trying confirmation codes", most: 10, seconds: 3600 };

export const confirmChannel = operation("account", {
  method: "POST",
  changes: "channel",
  path: "/channels/{id}/confirm",
  summary: "Prove that a personal email channel's address is one's own, with the code that its test sent",
  successStatus: 204,
})
  .input(z.strictObject({ id, code: z.union([atMost("A code", 100), z.int()]) }))
  .handler(async ({ context: { store, actor, vault, configuration, guessCounts }, input }) => {
    const channel = managedChannel(await configuration.current(store.sql), actor, input.id);
    if (!awaitsConfirmation(channel)) return;
    await spend(guessCounts, GUESSES, actor.id);
    const { code, ...config } = channel.config;
    if (String(input.code).replace(/\D/g, "") !== code)
      throw invalid("code", "That is not the code in the mail.");
    await store.prisma.Channel.where({ id: channel.id })
      .updateAll({ sealedConfig: vault.seal(JSON.stringify(config)), lastError: null })
      .firstOrThrow();
  });
