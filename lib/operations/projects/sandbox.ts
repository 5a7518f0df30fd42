import { z } from "zod";
import { sandboxProblem } from "@/lib/checks/sandbox/probe";
import { operation } from "../operation";

const FRESH_MS = 60_000;

/** A probe starts processes, and every visit to the Projects page asks. */
let latest: { at: number; problem: Promise<string | null> } | undefined;

export const getSandbox = operation("account", {
  method: "GET",
  path: "/sandbox",
  summary: "Whether this server can run the commands of managed projects",
})
  .output(z.object({ problem: z.string().nullable() }))
  .handler(async ({ context: { configuration, store } }) => {
    const { dataFolder } = await configuration.current(store.sql);
    if (!latest || Date.now() - latest.at > FRESH_MS)
      latest = { at: Date.now(), problem: sandboxProblem(dataFolder) };
    return { problem: await latest.problem };
  });
