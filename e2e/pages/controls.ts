import { expect, type Locator, type Page } from "@playwright/test";

export function field(within: Page | Locator, label: string): Locator {
  return within.getByLabel(label, { exact: true });
}

export async function fill(within: Page | Locator, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) await field(within, label).fill(value);
}

export async function press(within: Page | Locator, name: string): Promise<void> {
  await within.getByRole("button", { name, exact: true }).click();
}

export async function follow(within: Page | Locator, name: string): Promise<void> {
  await within.getByRole("link", { name, exact: true }).first().click();
}

export async function choose(page: Page, name: string): Promise<void> {
  await page.getByRole("radio", { name, exact: true }).click();
}

export async function pickFromMenu(page: Page, subject: string, item: string): Promise<void> {
  await press(page, `Actions for ${subject}`);
  await page.getByRole("menuitem", { name: item, exact: true }).click();
}

/** Picks from a select that searches the server. */
export async function find(page: Page, label: string, text: string): Promise<void> {
  await field(page, label).click();
  const finder = page.getByRole("dialog", { name: /^Find a/ });
  await finder.getByRole("combobox").fill(text);
  await finder.getByRole("option", { name: text }).first().click();
}

export function rowOf(page: Page, name: string): Locator {
  return page.getByRole("row").filter({ has: page.getByRole("link", { name, exact: true }) });
}

export function nextSlots(page: Page): Locator {
  return page.getByRole("list", { name: "Next slots" }).getByRole("listitem");
}

export async function expectFault(control: Locator, message: RegExp): Promise<void> {
  await expect(control).toHaveAttribute("aria-invalid", "true");
  await expect(control).toHaveAccessibleDescription(message);
}
