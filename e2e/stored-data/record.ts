import { writeFile } from "node:fs/promises";
import path from "node:path";
import { runMain } from "@/cli/run-main";
import { version } from "@/package.json";
import { createApi } from "../support/api";
import { runBelfry } from "../support/belfry-process";
import { startInstance } from "../support/instance";
import { populate } from "./populate";
import { OWNER, type Recording } from "./recording";

/** Those that depend on the day or the process, or are wording and not data. */
const NOT_STORED = new Set([
  "upcoming",
  "description",
  "warnings",
  "lacks",
  "workerAlive",
  "instanceHeld",
  "current",
  "lastUsedAt",
]);

/** Keeps what this version stores, and what it answers about it, for every later version to open. */
await runMain(async () => {
  const instance = await startInstance({
    BELFRY_OWNER_EMAIL: OWNER.email,
    BELFRY_OWNER_PASSWORD: OWNER.password,
  });
  try {
    const token = await instance.createToken(OWNER.email);
    const api = createApi(instance.url, token);
    const recording: Recording = { token, answers: {} };
    for (const read of await populate(api)) recording.answers[read] = await api.get(read);

    const base = path.join(import.meta.dirname, version);
    const { exitCode, output } = await runBelfry(
      ["backup", `${base}.tar.gz`, "--with-key", "--force"],
      instance.variables,
    );
    if (exitCode !== 0) throw new Error(output);
    await writeFile(
      `${base}.json`,
      JSON.stringify(recording, (key, value: unknown) => (NOT_STORED.has(key) ? undefined : value)),
    );
  } finally {
    await instance.destroy();
  }
});
