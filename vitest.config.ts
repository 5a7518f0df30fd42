import { globSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { configDefaults, defineConfig } from "vitest/config";

const exclude = [...configDefaults.exclude, ".next/**", "dist/**"];
const globalSetup = "e2e/support/database-server.ts";

// Files share their loaded modules, which saves a second each. One that replaces a module cannot.
const mocking = globSync("**/*.test.{ts,tsx}", { exclude }).filter((file) =>
  readFileSync(file, "utf8").includes("vi.mock("),
);

export default defineConfig({
  resolve: { alias: [{ find: /^@\//, replacement: `${import.meta.dirname}/` }] },
  test: {
    globalSetup: "e2e/support/prepare-programs.ts",
    // A test spends much of its time waiting for a timer or for PostgreSQL.
    maxWorkers: availableParallelism() + 1,
    // Limits for a hung test on a busy machine, not expectations of speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["**/*.test.{ts,tsx}"],
          exclude: [...exclude, ...mocking, "**/*.db.test.ts"],
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: "database",
          include: ["**/*.db.test.ts"],
          exclude: [...exclude, ...mocking],
          isolate: false,
          globalSetup,
        },
      },
      { extends: true, test: { name: "mocking", include: mocking, globalSetup } },
    ],
  },
});
