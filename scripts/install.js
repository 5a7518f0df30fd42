// Installs the dependencies if they differ from the lockfile. Plain JavaScript, since it runs before there are any.
import "../cli/require-node.js";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const STAMP = "node_modules/.belfry-installed";

const read = (file) => (existsSync(file) ? readFileSync(file, "utf8") : "");
// npm rewrites the second file whenever it adds or prunes a package.
const fingerprint = () =>
  createHash("sha256")
    .update(read("package-lock.json"))
    .update(read("node_modules/.package-lock.json"))
    .digest("hex");

if (read(STAMP) !== fingerprint()) {
  console.error("Installing dependencies…");
  // The build needs the development packages under any NODE_ENV, and no package needs its install script.
  const options = [
    "--no-save",
    // A global install from git runs this, and its own settings would otherwise send the packages elsewhere.
    "--global=false",
    "--location=project",
    "--prefix=.",
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    "--loglevel=error",
  ];
  if (spawnSync("npm", ["install", ...options], { stdio: ["ignore", 2, 2] }).status !== 0) process.exit(1);
  writeFileSync(STAMP, fingerprint());
}
