import { expect, type Route } from "@playwright/test";
import { expectSound } from "./pages/audit";
import { field, follow, pickFromMenu, press, rowOf } from "./pages/controls";
import { addPerson, become } from "./pages/people";
import { addJob } from "./pages/records";
import { AUTOMATION, test } from "./pages/site";

test("a row pauses, resumes, runs, duplicates and deletes its job", async ({ page, site }) => {
  const { id: projectId } = await site.api.post<{ id: string }>("/projects", {
    name: "Digests",
    kind: "managed",
  });
  const { id: agentId } = await site.api.post<{ id: string }>("/agents", { name: "Digester" });
  await addJob(site, { name: "Digest", projectId, agent: "Digester" });
  await page.goto(AUTOMATION);
  const row = rowOf(page, "Digest");

  await pickFromMenu(page, "Digest", "Pause");
  await expect(row).toContainText("Paused");
  await pickFromMenu(page, "Digest", "Resume");
  await expect(row).toContainText("Active");
  await pickFromMenu(page, "Digest", "Run now");
  await expect(row).toContainText("Last: succeeded");
  await pickFromMenu(page, "Digest", "Duplicate");
  await expect(rowOf(page, "Digest (copy)")).toContainText("Paused");
  await pickFromMenu(page, "Digest", "Delete");
  await press(page.getByRole("dialog"), "Delete");
  await expect(rowOf(page, "Digest (copy)")).toBeVisible();
  await expect(row).toHaveCount(0);
  expect(await site.api.get("/jobs")).toMatchObject({ items: [{ projectId, agent: "Digester" }] });
  await site.api.delete(`/projects/${projectId}`);
  await site.api.delete(`/agents/${agentId}`);
});

test("the palette finds a job and acts on it by keyboard, and offers only what the person may do", async ({
  page,
  site,
}) => {
  const id = await addJob(site, { name: "Harvest", schedule: "in 3d" });
  await page.goto(AUTOMATION);
  const palette = page.getByRole("dialog", { name: "Command palette" });
  const box = palette.getByRole("combobox");
  const active = palette.getByRole("option", { selected: true });

  await rowOf(page, "Harvest").getByRole("link").focus();
  await page.keyboard.press("ControlOrMeta+k");
  await box.fill("harv");
  await expect(active).toContainText("Harvest");
  await expect(box).toHaveAttribute("aria-activedescendant", (await active.getAttribute("id"))!);
  await page.keyboard.press("Enter");
  await expect(palette.getByRole("option", { name: /Run now.*only at its time/ })).toBeDisabled();
  await expectSound(page);
  await page.keyboard.press("ArrowDown");
  await expect(active).toHaveText("Pause");
  await page.keyboard.press("Enter");
  await expect(rowOf(page, "Harvest")).toContainText("Paused");
  await expect(page.locator(":focus")).toHaveAttribute("href", `${AUTOMATION}/jobs/${id}`);

  await become(page.context(), site, await addPerson(site, "member"));
  await page.goto(AUTOMATION);
  await press(page, "Search");
  for (const text of ["harv", "audit"]) {
    await box.fill(text);
    await expect(palette.getByRole("status")).toHaveText("Nothing matches.");
  }
  await box.fill("history");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/history$/);
});

test("a selection is acted on together, and one refusal does not stop the rest", async ({
  page,
  site,
  consoleWatch,
}) => {
  consoleWatch.allowFailedRequests(409);
  await addJob(site, { name: "Recurring" });
  await addJob(site, { name: "One-shot", schedule: "in 3d" });
  await page.goto(AUTOMATION);
  await page.getByLabel("Select all").check();
  const selection = page.getByRole("group", { name: "Selected jobs" });

  await press(selection, "Run now");
  await expect(page.getByText("A one-shot runs only at its time.")).toBeVisible();
  await expect(rowOf(page, "Recurring")).toContainText("Last: succeeded");
  await press(selection, "Pause");
  await expect(page.getByRole("row").filter({ hasText: "Paused" })).toHaveCount(2);
  await press(selection, "Delete");
  await press(page.getByRole("dialog"), "Delete");
  await expect(page.getByText("No jobs yet")).toBeVisible();
});

test("search, filter and order live in the address", async ({ page, site }) => {
  await addJob(site, { name: "Report A" });
  await addJob(site, { name: "Report B" });
  await addJob(site, { name: "Report C", enabled: false });
  await addJob(site, { name: "Other" });
  await page.goto(AUTOMATION);
  await field(page, "Search jobs").pressSequentially("report");
  await expect(page).toHaveURL(/q=report/);
  await field(page, "Status").selectOption("Active");
  await field(page, "Sort").selectOption("By name");
  await expect(page).toHaveURL(/q=report&status=active&sort=name/);

  await page.reload();
  await expect(page.getByRole("table").getByRole("link")).toHaveText(["Report A", "Report B"]);
});

test("a filter is kept when another is chosen before Next has caught up with it", async ({ page, site }) => {
  await addJob(site, { name: "Report" });
  await page.goto(AUTOMATION);
  await expect(rowOf(page, "Report")).toBeVisible();
  // As on a slow device, the address is back at its earlier form when the second choice is written to it.
  await field(page, "Sort").evaluate((sort: HTMLSelectElement) => {
    const write = history.replaceState.bind(history);
    let hasChosen = false;
    history.replaceState = (state, title, url) => {
      write(state, title, url);
      if (location.search !== "?status=active") return;
      History.prototype.replaceState.call(history, history.state, "", location.pathname);
      if (hasChosen) return;
      hasChosen = true;
      queueMicrotask(() => {
        sort.value = "name";
        sort.dispatchEvent(new Event("change", { bubbles: true }));
      });
    };
  });
  await field(page, "Status").selectOption("Active");
  await expect(page).toHaveURL(/\?status=active&sort=name$/);
});

test("a job's menu and dialog work by keyboard, and give the focus back", async ({ page, site }) => {
  await addJob(site, { name: "Keys" });
  await page.goto(AUTOMATION);
  await follow(page, "Keys");
  await expect(page.getByRole("heading", { name: "Keys" })).toBeVisible();
  const menuButton = page.getByRole("button", { name: "Actions for Keys" });

  await menuButton.press("Enter");
  await expect(page.getByRole("menuitem", { name: "Run now" })).toBeFocused();
  await page.keyboard.press("End");
  await expect(page.getByRole("menuitem", { name: "Delete" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Cancel" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(menuButton).toBeFocused();

  await pickFromMenu(page, "Keys", "Delete");
  await page.getByRole("button", { name: "Delete" }).press("Enter");
  await expect(page.getByText("No jobs yet")).toBeVisible();
});

test("a list that fails to load says so, and recovers", async ({ page, consoleWatch }) => {
  consoleWatch.allowFailedRequests("unanswered");
  await page.route("**/api/rpc/jobs/list", (route) => route.abort());
  await page.goto(AUTOMATION);
  await expect(page.getByText("Belfry cannot be reached.")).toBeVisible();
  const poll = await new Promise<Route>(
    (hold) => void page.route("**/api/rpc/jobs/list", hold, { times: 1 }),
  );
  // It says so during the next try too.
  await expect(page.getByText("Belfry cannot be reached.")).toBeVisible();
  await poll.continue();
  await page.unrouteAll();
  await expect(page.getByText("No jobs yet")).toBeVisible();
});
