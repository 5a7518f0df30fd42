import { execa } from "execa";
import { forgetBuild } from "@/scripts/steps/build-stamp";
import { bundleChildren, bundleCommand } from "@/scripts/steps/bundle";
import type { Options } from "./options";

export async function build(what: Options["build"]): Promise<void> {
  if (what === "changed") {
    // Standard output is kept for the report.
    await execa(process.execPath, ["--import", "tsx", "scripts/build.ts", "--if-changed"], {
      stdio: ["ignore", 2, 2],
    });
  } else if (what === "worker") {
    // The pages may now be older than the rest, so the next start has to build it all.
    forgetBuild();
    await Promise.all([bundleCommand(), bundleChildren()]);
  }
}
