import { expect } from "@playwright/test";
import { expectSound } from "./pages/audit";
import { expectFault, field, fill, follow, pickFromMenu, press } from "./pages/controls";
import { addPerson } from "./pages/people";
import { addJob, addWebhook, runToEnd } from "./pages/records";
import { test, type Site } from "./pages/site";
import { EVERYTHING } from "./stand-ins/mcp";
import { toolCall } from "./stand-ins/model";
import type { Run } from "./support/records";

const outputOfRun = async (site: Site, jobId: string) =>
  (await site.api.get<Run>(`/runs/${await runToEnd(site, jobId)}`)).output;

test("a pasted server becomes a plugin, and a job calls the tool that its agent allows", async ({
  page,
  site,
  consoleWatch,
}) => {
  consoleWatch.allowFailedRequests(400);
  const { api, model } = site;
  await page.goto("/settings/plugins");
  await press(page, "Add MCP server");
  const dialog = page.getByRole("dialog");
  const snippet = (key: string) =>
    JSON.stringify({
      mcpServers: { everything: { command: "node", args: [EVERYTHING], env: { API_KEY: key } } },
    });
  await fill(dialog, { "Address, command or JSON": snippet("<YOUR_KEY>") });
  await press(dialog, "Add server");
  await expectFault(field(dialog, "Address, command or JSON"), /API_KEY is still a placeholder/);
  await expectSound(page);
  await fill(dialog, { "Address, command or JSON": snippet("a-key-of-the-server") });
  await press(dialog, "Add server");
  await expect(page.getByRole("list", { name: "Tools" })).toContainText("everything__get-sum");
  await expectSound(page);
  await press(page, "Grant it to me");
  await expect(page.getByText("You can now use everything.")).toBeVisible();

  const agent = await api.post<{ id: string }>("/agents", {
    name: "Adder",
    tools: { "everything__get-sum": "allow" },
  });
  model.replyNext(toolCall("everything__get-sum", { a: 2, b: 3 }), ({ messages }) => messages.at(-1)!.text);
  const jobId = await addJob(site, { name: "Sum", prompt: "Add 2 and 3.", agent: "Adder" });
  expect(await outputOfRun(site, jobId)).toContain("The sum of 2 and 3 is 5.");

  const member = await addPerson(site, "member");
  await page.goto(`/settings/users/${member.id}`);
  await press(page, "Manage");
  await field(dialog, "everything").check();
  await press(dialog, "Save grants");
  await expect(page.getByText("The grants are saved.")).toBeVisible();
  expect(await api.get(`/users/${member.id}`)).toMatchObject({ grants: ["cronjob", "everything"] });

  await follow(page, "Plugins");
  await pickFromMenu(page, "everything", "Uninstall");
  await press(dialog, "Uninstall");
  await expect(page.getByRole("heading", { name: "everything" })).toHaveCount(0);
  expect(await api.get(`/users/${member.id}`)).toMatchObject({ grants: ["cronjob"] });
  expect((await api.get<{ tools: object }>(`/agents/${agent.id}`)).tools).toEqual({});
});

test("a check prints its secret, and what is stored and sent is masked", async ({
  page,
  site,
  consoleWatch,
}) => {
  consoleWatch.allowFailedRequests(400);
  const jobId = await addJob(site, {
    name: "Deploy report",
    message: "Checked.",
    check: 'echo "$DEPLOY_KEY has ${#DEPLOY_KEY} characters"',
    notifyChannelId: await addWebhook(site, "hook"),
  });
  await page.goto("/settings/secrets");
  await expect(page.getByText("No secrets yet")).toBeVisible();
  await press(page, "Add secret");
  const dialog = page.getByRole("dialog");
  await fill(dialog, { Name: "path", Value: "open sesame\n", Hosts: "https://api.example.com/v1" });
  await field(dialog, "Deploy report").check();
  await press(dialog, "Save secret");
  await expectFault(field(dialog, "Name"), /changes how programs run/);
  await expectSound(page);
  await fill(dialog, { Name: "deploy key" });
  await press(dialog, "Save secret");
  await expect(page.getByText("Requests may carry it to api.example.com.")).toBeVisible();

  const expected = "Checked.\n\n[secret] has 11 characters";
  expect(await outputOfRun(site, jobId)).toBe(expected);
  const sent = await site.receiver.waitFor(({ payload }) => payload.jobId === jobId);
  expect(sent.payload.text).toContain(expected);

  await page.goto(`/settings/automation/jobs/${jobId}`);
  await follow(page, "DEPLOY_KEY");
  await expect(page.getByRole("heading", { name: "DEPLOY_KEY" })).toBeVisible();
  await expectSound(page);
  await pickFromMenu(page, "DEPLOY_KEY", "Remove");
  await press(dialog, "Remove");
  await expect(page.getByText("No secrets yet")).toBeVisible();
});
