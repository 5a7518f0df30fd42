import { cp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { runMain } from "@/cli/run-main";
import { makeTempFolder } from "@/e2e/support/temp-folder";
import { packageRoot } from "@/lib/base/package-root";
import { type Guard, GUARDS } from "./guards";

const LEFT_OUT = /^(node_modules|\.git|dist|test-results|\.next\/(cache|dev))$/;
const ONE_ROUND = ["--seed", "1", "--jobs", "200", "--runs", "1", "--faults", "1"];
const BUNDLE = `import { bundleChildren, bundleCommand } from "./scripts/steps/bundle.ts";
await Promise.all([bundleCommand(), bundleChildren()]);`;

/** What one round reports of a scratch copy whose workers lack the guard. The pages are not built again. */
async function rulesBrokenWithout({ file, removal: [guard, replacement] }: Guard): Promise<string[]> {
  const root = packageRoot();
  const source = await readFile(path.join(root, file), "utf8");
  if (!source.includes(guard)) throw new Error(`${file} no longer has “${guard}”. Update guards.ts.`);

  const copy = await makeTempFolder();
  try {
    await cp(root, copy, { recursive: true, filter: (from) => !LEFT_OUT.test(path.relative(root, from)) });
    await symlink(path.join(root, "node_modules"), path.join(copy, "node_modules"));
    await writeFile(path.join(copy, file), source.replace(guard, replacement));

    const node = execa({ cwd: copy, all: true });
    await node(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", BUNDLE]);
    const trial = await node(process.execPath, ["--import", "tsx", "e2e/faults/soak.ts", ...ONE_ROUND], {
      reject: false,
    });
    if (!/^Seed \d+ took/m.test(trial.all))
      throw new Error(`The trial did not come to its end:\n${trial.all}`);
    return trial.all.match(/(?<=^BROKEN: ).*/gm) ?? [];
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

await runMain(async () => {
  const asked = process.argv.slice(2);
  for (const name of asked.length > 0 ? asked : Object.keys(GUARDS)) {
    const guard = GUARDS[name];
    if (!guard)
      throw new Error(`There is no guard “${name}”. Choose from ${Object.keys(GUARDS).join(", ")}.`);
    const broken = await rulesBrokenWithout(guard);
    const caught = broken.some((rule) => rule.startsWith(guard.breaks));
    console.log(`${caught ? "caught" : "MISSED"}  ${name}: ${broken.join("; ") || "no rule was broken"}`);
    if (!caught) process.exitCode = 1;
  }
});
