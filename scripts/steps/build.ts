import { readdir, rm } from "node:fs/promises";
import { fingerprintSources, recordBuild } from "./build-stamp";
import { bundleChildren, bundleCommand } from "./bundle";
import { generateContract } from "./generate";
import { runTool } from "./tool";

export async function buildProduct(): Promise<void> {
  console.error("Building Belfry…");
  // Taken first, so that an edit made during the build causes another.
  const fingerprint = fingerprintSources();
  await rm("dist", { recursive: true, force: true });
  await generateContract();
  await Promise.all([bundleCommand(), bundleChildren()]);
  await runTool("next", ["build"], { NODE_ENV: "production" });
  await requireNoSymlinks();
  recordBuild(fingerprint);
}

/** `npm pack` would drop them, and every route that uses such a package would fail once installed. */
async function requireNoSymlinks(): Promise<void> {
  const linked = await readdir(".next/node_modules").catch(() => []);
  if (linked.length === 0) return;
  throw new Error(
    `The build links to ${linked.join(", ")}. Add them to transpilePackages in next.config.js.`,
  );
}
