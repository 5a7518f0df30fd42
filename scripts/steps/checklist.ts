import { messageOf } from "@/lib/base/problem";

export type Checklist = Record<string, () => Promise<unknown>>;

/** Runs every step even after one fails, so that one run shows all there is to mend. */
export async function runChecklist(steps: Checklist): Promise<void> {
  const failed: string[] = [];
  for (const [name, step] of Object.entries(steps)) {
    console.log(`\n▸ ${name}`);
    const began = performance.now();
    try {
      await step();
    } catch (error) {
      console.error(messageOf(error));
      failed.push(name);
    }
    console.log(`  ${name}: ${Math.round((performance.now() - began) / 1000)} s`);
  }
  if (failed.length > 0) throw new Error(`These failed: ${failed.join(", ")}.`);
  console.log("\nEverything passed.");
}
