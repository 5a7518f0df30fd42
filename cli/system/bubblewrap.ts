import { messageOf } from "@/lib/base/problem";
import { canHaveSandbox, findBubblewrap } from "@/lib/checks/sandbox/prepare";
import { installPackage } from "./install";

/** Never fails: Belfry runs without it, and refuses only the commands of managed projects. */
export async function ensureBubblewrap(): Promise<void> {
  if (!canHaveSandbox() || findBubblewrap()) return;
  await installPackage({ title: "bubblewrap", apt: "bubblewrap", conda: "bubblewrap" }).catch(
    (error: unknown) => console.error(`Commands in managed projects will be refused. ${messageOf(error)}`),
  );
}
