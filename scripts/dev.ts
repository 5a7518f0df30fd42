import { watch } from "chokidar";
import { launch } from "@/cli/launcher/launch";
import { runMain } from "@/cli/run-main";
import { messageOf } from "@/lib/base/problem";
import { forgetBuild } from "./steps/build-stamp";
import { bundleChildren } from "./steps/bundle";
import { generateContract } from "./steps/generate";

/** A save or a checkout touches several files; they should cause one reload. */
const SETTLE_MS = 200;

/** Next reloads the pages by itself. A new migration applies when the worker starts again. */
function watchSources(reloadWorker: () => void): void {
  let timer: NodeJS.Timeout | undefined;

  function reload(): void {
    console.error("Reloading the worker…");
    bundleChildren().then(reloadWorker, complain);
  }

  watch(["lib", "worker", "prisma"], { ignoreInitial: true, ignored: /\.test\.ts$/ }).on("all", (_, file) => {
    if (file.endsWith("schema.prisma")) generateContract().catch(complain);
    clearTimeout(timer);
    timer = setTimeout(reload, SETTLE_MS);
  });
}

function complain(error: unknown): void {
  console.error(messageOf(error));
}

await runMain(async () => {
  // This overwrites a part of the build.
  forgetBuild();
  await Promise.all([generateContract(), bundleChildren()]);
  await launch({ watchSources });
});
