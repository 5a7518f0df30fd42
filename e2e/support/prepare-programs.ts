import { ensureBubblewrap } from "@/cli/system/bubblewrap";
import { bundleChildren } from "@/scripts/steps/bundle";

export default async function setUp(): Promise<void> {
  await bundleChildren();
  await ensureBubblewrap();
}
