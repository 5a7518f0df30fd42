import { ensureBubblewrap } from "@/cli/system/bubblewrap";
import { bundleReader, bundleSpawner } from "@/scripts/steps/bundle";

/** Checks are spawned, and pages parsed, by separate programs, which have to exist even when tests run from source. */
export default async function setUp(): Promise<void> {
  await Promise.all([bundleSpawner(), bundleReader()]);
  await ensureBubblewrap();
}
