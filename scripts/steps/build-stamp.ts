import { createHash } from "node:crypto";
import { existsSync, globSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { readIfPresent } from "@/lib/runtime/data-folder";

const STAMP = "dist/.sources";
const SOURCES = [
  "{app,cli,components,lib,public,worker}/**",
  "prisma/schema.prisma",
  "scripts/steps/{build,bundle}.ts",
  "{next,postcss}.config.*",
  "{instrumentation,proxy}.ts",
  "{package,package-lock,tsconfig}.json",
];

/** By content, since a checkout or a copy changes every file's time. */
export function fingerprintSources(): string {
  const hash = createHash("sha256");
  const found = globSync(SOURCES, { exclude: ["lib/db/generated/**", "**/*.test.{ts,tsx}"] });
  for (const file of found.filter((path) => statSync(path).isFile()).sort()) {
    hash.update(`${file}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}

export function isBuildCurrent(): boolean {
  return existsSync(".next/BUILD_ID") && readIfPresent(STAMP) === fingerprintSources();
}

export function recordBuild(fingerprint: string): void {
  writeFileSync(STAMP, fingerprint);
}

export function forgetBuild(): void {
  rmSync(STAMP, { force: true });
}
