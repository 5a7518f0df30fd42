import { defineConfig } from "@playwright/test";
import { findChromium } from "@/scripts/steps/chromium";

export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  forbidOnly: !!process.env.CI,
  // Each one runs a browser, a database, a web server and a worker, and often waits for a slot.
  workers: 3,
  // Limits for a hung test on a busy machine, not expectations of speed. A job may wait a minute for its slot.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    // A trace films every test, which slows it greatly. Ask for one with `--trace=on`.
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-gpu",
        "--disable-quic",
        "--disable-sync",
        "--no-first-run",
      ],
    },
  },
});
