import { expect, test } from "vitest";
import { openChat } from "@/e2e/support/chat";
import { openWorkbench } from "@/e2e/support/workbench";

test("results that would only land in a person's conversations are forwarded, and nothing else is", async () => {
  const bench = await openWorkbench();
  const [phone, team] = [await bench.addWebhook("phone"), await bench.addWebhook("team")];
  await bench.api.patch("/me", { forwardChannelId: phone.id });
  await (await openChat(bench.api)).say("/status");
  await bench.addJob({ message: "Mine" }).then((job) => bench.makeDue([job]));
  await bench.addJob({ message: "Routed", notifyChannelId: team.id }).then((job) => bench.makeDue([job]));
  await bench.addJob({ message: "The instance's", scope: "instance" }).then((job) => bench.makeDue([job]));
  await bench.tickAt(Date.now());
  expect(await bench.sql(`select "channelId", text from deliveries order by text`)).toEqual([
    { channelId: phone.id, text: "Mine" },
    { channelId: team.id, text: "Routed" },
  ]);

  await bench.api.delete(`/channels/${phone.id}`);
  expect(await bench.api.get("/me")).toMatchObject({ forwardChannelId: null });
});

test("a person forwards only to a channel that they may send to, and only while they may", async () => {
  const bench = await openWorkbench();
  const member = await bench.addAccount("member", "member");
  const team = await bench.addWebhook("team");
  await expect(member.patch("/me", { forwardChannelId: team.id })).rejects.toThrow(/no such channel/);

  await bench.api.patch(`/channels/${team.id}`, { open: true });
  await member.patch("/me", { forwardChannelId: team.id });
  await bench.api.patch(`/channels/${team.id}`, { open: false });
  await bench.makeDue([await bench.addJob({}, member)]);
  await bench.tickAt(Date.now());
  expect(await bench.sql("select from deliveries")).toEqual([]);
});
