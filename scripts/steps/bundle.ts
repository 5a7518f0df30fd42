import { build, type BuildOptions } from "esbuild";
import { packageRoot } from "@/lib/base/package-root";

const COMMON = {
  absWorkingDir: packageRoot(),
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node26",
  outdir: "dist",
  logLevel: "warning",
} satisfies BuildOptions;

/** The CommonJS packages in the bundle expect to find this. */
const DEFINE_REQUIRE = `import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);`;

/** The programs that Belfry starts as files of `dist/`, even when it runs from source itself. */
export async function bundleChildren(): Promise<void> {
  await Promise.all([bundleSpawner(), bundleReader()]);
}

/** On its own, since a small process spawns faster than a large one. */
async function bundleSpawner(): Promise<void> {
  await build({ ...COMMON, packages: "external", entryPoints: { spawner: "lib/checks/spawner.ts" } });
}

/** The process that parses pages, feeds, calendars and mail. */
async function bundleReader(): Promise<void> {
  await build({
    ...COMMON,
    entryPoints: { reader: "lib/web/read/main.ts" },
    banner: { js: DEFINE_REQUIRE },
    // Optional in linkedom.
    external: ["canvas"],
  });
}

/** Packages are bundled too: loading a few files is much quicker than resolving thousands. */
export async function bundleCommand(): Promise<void> {
  await build({
    ...COMMON,
    entryPoints: { belfry: "cli/belfry.ts", child: "cli/launcher/child-main.ts" },
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    banner: { js: DEFINE_REQUIRE },
    // Next finds its own files at run time. The others are optional, and never loaded.
    external: ["next", "typescript", "pg-native"],
  });
}
