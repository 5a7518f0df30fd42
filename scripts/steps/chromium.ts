import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import which from "which";
import { installPackage } from "@/cli/system/install";

const NAMES = [
  // It opens a page for much less CPU than the whole browser does.
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** CHROMIUM_PATH, else the machine's browser, else one that Playwright downloaded. */
export function findChromium(): string | undefined {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const installed = NAMES.map((name) => which.sync(name, { nothrow: true }));
  return [...installed, chromium.executablePath()].find((file): file is string => !!file && existsSync(file));
}

export async function ensureChromium(): Promise<void> {
  if (findChromium()) return;
  await installPackage({
    title: "Chromium",
    apt: "chromium-headless-shell",
    brew: process.platform === "darwin" ? "--cask google-chrome" : undefined,
    lastResort: "npx playwright install --no-shell chromium",
  });
}
