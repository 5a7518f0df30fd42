import { startDiscord } from "@/e2e/stand-ins/discord";
import { startEverything } from "@/e2e/stand-ins/mcp";
import { icsOf } from "@/e2e/support/ics";
import { issuePasswordLink } from "@/lib/accounts/password-links";
import { issueToken } from "@/lib/accounts/tokens";
import { newId } from "@/lib/base/ids";
import { placeHold } from "@/lib/settings/hold.sql";
import type { Story } from "./job-stories";
import { lifeOf } from "./own-stories";

/** What only admins or the instance owner can do. */
export const OWNER_STORIES: Record<string, Story> = {
  async people(call, { id: ownerId, instance: { postgres, url, owner } }) {
    const person = (): { name: string; email: string } => ({
      name: "Timed",
      email: `${newId()}@example.com`,
    });
    await call(
      "setup.createOwner",
      { ...person(), token: "spent", password: owner.password },
      { refused: 403 },
    );
    await lifeOf(call, "users", [person(), { name: "Renamed" }], (id) => call("users.reinvite", { id }));

    const { id } = await call("users.create", person());
    const link = new URL(await issuePasswordLink(postgres.sql, url, id, 1)).searchParams.get("token");
    await call("passwordLinks.inspect", { token: link });
    await call("passwordLinks.redeem", { token: link, password: owner.password });
    await call("users.revoke", { id, plugin: "cronjob" });
    await call("users.grant", { id, plugin: "cronjob" });
    const { token } = await issueToken(postgres.sql, id, "Timed");

    const job = await call("jobs.create", { name: "Offered", schedule: "daily 09:00", message: "Hello" });
    await call("handovers.offer", { id: job.id, userId: id });
    await call("handovers.withdraw", { id: job.id });
    await call("handovers.offer", { id: job.id, userId: id });
    await call("handovers.accept", { id: job.id, revision: 1 }, { token });
    await call("jobs.remove", { id: job.id }, { token });

    await call("users.makeOwner", { id });
    await call("users.makeOwner", { id: ownerId }, { token });
    await call("users.update", { id, disabled: true }, { as: "disabling" });
  },

  async instance(call, { instance }) {
    await call("settings.update", { attempts: 2 });
    for (const timezone of ["Asia/Tokyo", "UTC"])
      await call("settings.update", { timezone }, { as: "time zone" });
    await call("holidays.read", { dates: icsOf("DTSTART;VALUE=DATE:20201225\nRRULE:FREQ=YEARLY") });
    await lifeOf(call, "holidays", [{ name: "Timed", dates: "2999-12-24" }, { dates: "2999-12-25" }]);
    await call("plugins.install", { id: "web" });
    for (const enabled of [false, true]) await call("plugins.update", { id: "cronjob", enabled });
    await placeHold(instance.postgres.sql);
    await call("instance.release", { catchUp: true });
  },

  async services(call, { model, directory }) {
    const connection = { kind: "openai-compatible", baseUrl: `${model.url}/v1` };
    await call("providers.discover", { ...connection, baseUrl: directory.url });
    const provider = { ...connection, name: "timed", models: ["steady"] };
    await lifeOf(call, "providers", [provider, { maxConcurrent: 3 }], (id) => call("providers.test", { id }));
    for (const verb of ["set", "test"])
      await call(`webSearch.${verb}`, { kind: "searxng", url: directory.url });
  },

  async bot(call) {
    const discord = await startDiscord();
    await call("channels.chats", { kind: "discord", config: discord.config }).finally(() => discord.close());
  },

  async mcpServer(call) {
    const server = await startEverything("a-key");
    try {
      const made = { name: "timed", connection: server.url, headers: "Authorization: Bearer a-key" };
      const { id } = await call("mcpServers.create", made);
      await call("mcpServers.get", { id });
      await call("mcpServers.update", { id, timeoutSeconds: 5 });
      await call("mcpServers.test", { id });
      await call("plugins.uninstall", { id });
    } finally {
      await server.close();
    }
  },
};
