import { readdir, rm } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { runMain } from "@/cli/run-main";
import { makeTempFolder } from "@/e2e/support/temp-folder";
import { runChecklist } from "./steps/checklist";
import { ensureChromium } from "./steps/chromium";
import { runTool } from "./steps/tool";

// What `npm run` sets would make these behave as no user's npm does.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
  ),
);
const npm = execa({
  stdio: ["ignore", "inherit", "inherit"],
  env: env as NodeJS.ProcessEnv,
  extendEnv: false,
});

/** Installs Belfry away from the checkout, as the README says to, and takes that copy through a user's first day. */
async function tryInstall(source: (folder: string) => Promise<string[]>): Promise<void> {
  const folder = await makeTempFolder();
  try {
    const options = ["--global", `--prefix=${folder}`, "--no-audit", "--no-fund", "--loglevel=error"];
    await npm("npm", ["install", ...options, ...(await source(folder))], { cwd: folder });
    await runTool("playwright", ["test", "e2e/moving-in.spec.ts"], {
      INSTALLED_BELFRY: path.join(folder, "bin", "belfry"),
    });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function packed(folder: string): Promise<string[]> {
  await npm("npm", ["pack", `--pack-destination=${folder}`, "--loglevel=error"]);
  return (await readdir(folder)).map((name) => path.join(folder, name));
}

await runMain(async () => {
  await ensureChromium();
  await runChecklist({
    "from a tarball": () => tryInstall(packed),
    "from a git URL, at the last commit": () =>
      tryInstall(() => Promise.resolve(["--install-links", `git+${pathToFileURL(".").href}`])),
  });
});
