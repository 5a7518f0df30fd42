import { expect } from "@playwright/test";
import { expectSound } from "./pages/audit";
import { expectFault, field, fill, find, follow, pickFromMenu, press } from "./pages/controls";
import { addPerson, become, newAddress } from "./pages/people";
import { addJob } from "./pages/records";
import { AUTOMATION, OWNER, signIn, test } from "./pages/site";
import { runBelfry } from "./support/belfry-process";
import { query } from "./support/query";

test("an invitation is renewed and withdrawn", async ({ page, site }) => {
  const invited = { name: "Invited", email: newAddress("invited") };
  const { id, invitationUrl } = await site.api.post<Record<string, string>>("/users", invited);
  await page.goto(`/settings/users/${id}`);
  await press(page, "Renew invitation");
  await expect(field(page, "Invitation link")).not.toHaveValue(invitationUrl!);
  await press(page, "Done");
  await press(page, "Withdraw invitation");
  await press(page, "Withdraw");
  await expect(page).toHaveURL("/settings/users");
  expect((await site.api.request("GET", `/users/${id}`)).status).toBe(404);
});

test("a member is made an admin, trusted with the host, disabled and enabled, and the log says so", async ({
  page,
  site,
}) => {
  const { id } = await addPerson(site, "member", { name: "Deputy" });
  await page.goto(`/settings/users/${id}`);
  await press(page, "Change role");
  await field(page, "Role").selectOption("Admin");
  await press(page, "Save role");
  await expect(page.getByText("workspace", { exact: true })).toBeVisible();
  await press(page, "Manage");
  await field(page, "host").check();
  await expect(page.getByText("The host grant means full trust")).toBeVisible();
  await press(page, "Save grants");
  await press(page, "Disable");
  await press(page.getByRole("dialog"), "Disable");
  await press(page, "Enable");
  await expect(page.getByText("The account is enabled.")).toBeVisible();

  await follow(page, "Audit log");
  await field(page, "What").selectOption("Account");
  await expect(page).toHaveURL(/what=account/);
  const entries = page.getByRole("list", { name: "Changes" }).getByRole("listitem");
  await expect(entries).toContainText([
    /enabled Deputy.*In the browser/,
    "disabled Deputy",
    "gave the host grant to Deputy",
    "made Deputy an admin",
    /account for Deputy.*Through the API/,
  ]);
  await entries.nth(3).getByText("Before and after").click();
  await expect(page.getByRole("row", { name: "role member admin" })).toBeVisible();
});

test("the instance is handed over once the heir's email is typed", async ({ page, context, site }) => {
  const [heir, owner] = [await addPerson(site, "admin"), await site.api.get<{ id: string }>("/me")];
  for (const [from, to] of [
    [OWNER, heir],
    [heir, { ...OWNER, ...owner }],
  ] as const) {
    await become(context, site, from);
    await page.goto(`/settings/users/${to.id}`);
    await press(page, "Hand over");
    await press(page, "Hand over the instance");
    await expectFault(field(page, "Their email, to confirm"), /not this account's/);
    await fill(page, { "Their email, to confirm": to.email });
    await press(page, "Hand over the instance");
    await expect(page.getByText("Only the instance owner changes this account.")).toBeVisible();
  }
});

test("a job is offered, withdrawn, declined, and accepted only as it was read", async ({
  page,
  context,
  site,
  consoleWatch,
}) => {
  consoleWatch.allowFailedRequests(409);
  const taker = await addPerson(site, "member");
  const id = await addJob(site, { name: "Rota" });
  const offer = () => site.api.put(`/jobs/${id}/handover`, { userId: taker.id });
  await page.goto(`${AUTOMATION}/jobs/${id}`);
  await pickFromMenu(page, "Rota", "Hand over");
  await find(page, "Offer it to", taker.email);
  await press(page, "Offer job");
  await press(page, "Withdraw offer");
  await expect(page.getByText("The offer is withdrawn.")).toBeVisible();

  await offer();
  await become(context, site, taker);
  await page.goto(AUTOMATION);
  await press(page, "Read the offer");
  await press(page, "Decline");
  await expect(page.getByText("The offer is declined.")).toBeVisible();

  await offer();
  await page.reload();
  await press(page, "Read the offer");
  await expect(page.getByRole("dialog")).toContainText("Summarise the day.");
  await expectSound(page);
  await site.api.patch(`/jobs/${id}`, { prompt: "Something else." });
  await press(page, "Accept");
  await expect(page.getByText("changed after you read it")).toBeVisible();
  await press(page, "Read it again");
  await expect(page.getByRole("dialog")).toContainText("Something else.");
  await press(page, "Accept");
  await expect(page).toHaveURL(`${AUTOMATION}/jobs/${id}`);
  expect((await site.api.request("GET", `/jobs/${id}`)).status).toBe(404);
});

test("a person changes their email and password, and stays signed in", async ({
  page,
  context,
  site,
  consoleWatch,
}) => {
  consoleWatch.allowFailedRequests(400, 401);
  const person = await addPerson(site, "member");
  const changed = { email: newAddress("moved"), password: "another passphrase" };
  await become(context, site, person);
  await page.goto("/settings/account");
  const dialog = page.getByRole("dialog");
  await press(page, "Change email");
  await fill(dialog, { "Current password": "a wrong one", "New email": changed.email });
  await press(dialog, "Change email");
  await expectFault(field(dialog, "Current password"), /not your current password/);
  await fill(dialog, { "Current password": person.password });
  await press(dialog, "Change email");
  await expect(dialog).toHaveCount(0);
  await press(page, "Change password");
  await fill(dialog, { "Current password": person.password, "New password": changed.password });
  await press(dialog, "Change password");
  await expect(page.getByText("Your password is changed.")).toBeVisible();
  await page.reload();
  await expect(page.getByText(`You sign in as ${changed.email}`)).toBeVisible();
  await become(context, site, changed);
});

test("sign-in explains a disabled account and too many tries, and a reset gets past them", async ({
  page,
  context,
  site,
  consoleWatch,
}) => {
  consoleWatch.allowFailedRequests(403, 429);
  const person = await addPerson(site, "member");
  await site.api.patch(`/users/${person.id}`, { disabled: true });
  await context.clearCookies();
  await page.goto("/sign-in");
  await signIn(page, person);
  await expect(page.getByText("This account is disabled.")).toBeVisible();

  await site.api.patch(`/users/${person.id}`, { disabled: false });
  await query(
    site.instance.databaseUrl(),
    `update rate_counts set count = 10 where key like '%${person.email}'`,
  );
  await signIn(page, person);
  await expect(page.getByText(/wrong passwords.*Try again in/)).toBeVisible();
  await page.getByText("Forgot your password?").click();
  await expect(page.getByText("belfry reset-password")).toBeVisible();

  const { stdout } = await runBelfry(["reset-password", "--email", person.email], site.instance.variables);
  await page.goto(stdout.trim());
  await fill(page, { "New password": "another passphrase" });
  await press(page, "Set password");
  await expect(page.getByText("No jobs yet")).toBeVisible();
});
