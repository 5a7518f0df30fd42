import type { Checklist } from "./checklist";
import { generateContract } from "./generate";
import { runTool } from "./tool";

export const STATIC_CHECKS: Checklist = {
  "generated code": async () => {
    await generateContract();
    await runTool("next", ["typegen"]);
  },
  formatting: () => runTool("prettier", ["--check", "--log-level=warn", "."]),
  types: () => runTool("tsc", []),
  lint: () => runTool("eslint", ["--max-warnings=0", "."]),
  "import rules": () => runTool("depcruise", ["app", "cli", "components", "lib", "scripts", "worker"]),
  "dead code": () => runTool("knip", []),
  migrations: () => runTool("tsx", ["scripts/migration.ts", "--check"]),
};
