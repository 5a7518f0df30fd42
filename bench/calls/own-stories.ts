import type { Call, Input } from "./call";
import type { Story } from "./job-stories";

const SKILL = { content: "---\nname: timed\ndescription: Timed\n---\nGo." };

/** Makes a thing, reads and changes it, does what else there is to do, and removes it. */
export async function lifeOf(
  call: Call,
  noun: string,
  [made, change]: [Input, Input],
  use?: (id: string) => Promise<unknown>,
): Promise<void> {
  const { id } = await call(`${noun}.create`, made);
  await call(`${noun}.get`, { id });
  await call(`${noun}.update`, { id, ...change });
  await use?.(id);
  await call(`${noun}.remove`, { id });
}

/** What anyone does with things of their own. */
export const OWN_STORIES: Record<string, Story> = {
  async account(call, { instance }) {
    await call("me.update", { timezone: "Asia/Tokyo" });
    await call("me.update", { timezone: null });
    await call("me.changeSignIn", { currentPassword: instance.owner.password });
    await call("linkedChats.issueCode");
    await call("tokens.revoke", { id: (await call("tokens.create", { name: "Timed" })).id });
  },

  skill: (call) => lifeOf(call, "skills", [SKILL, SKILL]),
  agent: (call) => lifeOf(call, "agents", [{ name: "Timed" }, { instructions: "Be brief." }]),
  secret: (call) =>
    lifeOf(call, "secrets", [{ name: "TIMED", value: "a long value" }, { hosts: ["example.com"] }], (id) =>
      call("secrets.resume", { id }),
    ),

  channel: (call, { who, channel, webhook }) =>
    lifeOf(
      call,
      "channels",
      [
        { name: "Timed", kind: "webhook", scope: "personal", config: { url: webhook.url } },
        { name: "Renamed" },
      ],
      async (id) => {
        await call("channels.confirm", { id, code: "1" });
        await call("channels.resend", { id: channel });
        if (who === "owner") await call("channels.test", { id: channel });
      },
    ),

  project: (call) =>
    lifeOf(call, "projects", [{ name: "Timed", kind: "managed" }, { name: "Renamed" }], async (id) => {
      const { items } = await call<{ items: { id: string }[] }>("projects.candidates", { id });
      for (const verb of ["addMember", "removeMember"])
        await call(`projects.${verb}`, { id, userId: items[0]?.id });
      await call("projectFiles.write", { id, path: "note", content: "A note." });
      await call("projectFiles.list", { id });
      for (const verb of ["read", "download", "remove"])
        await call(`projectFiles.${verb}`, { id, path: "note" });
    }),
};
