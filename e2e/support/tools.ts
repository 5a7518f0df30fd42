import { onTestFinished } from "vitest";
import { startLoopback, type ReceivedRequest } from "../stand-ins/loopback";
import { toolCall } from "../stand-ins/model";
import type { Run } from "./records";
import { eventually, openWorkbench } from "./workbench";

/** A loopback server that ends with the test. */
export async function startSite(text = "Fine.") {
  const site = await startLoopback((request: ReceivedRequest) => request);
  site.answerAlways({ status: 200, headers: { "content-type": "text/plain" }, body: text });
  onTestFinished(() => site.close());
  return site;
}

/** A workbench with a model, and a site that the web tools may reach. */
export async function openToolBench(provider: object = {}) {
  const bench = await openWorkbench();
  const [model, site] = await Promise.all([bench.addModel(provider), startSite()]);
  await bench.api.patch("/settings", { allowedPrivateHosts: ["127.0.0.1"] });
  const request = (method: string, path: string, body?: string) => ({
    name: "HttpRequest",
    arguments: JSON.stringify({ method, url: site.origin + path, body }),
  });
  return {
    ...bench,
    model,
    site,
    request,
    post: (path = "/post") =>
      toolCall("HttpRequest", { method: "POST", url: site.origin + path, body: "Hi" }),
    hits: () => site.log.map(({ method, path }) => `${method} ${path}`),

    /** Makes a prompt job and runs it now. */
    async runPrompt(fields: object = {}, as = bench.api) {
      const job = await bench.addJob({ prompt: `Look after ${site.origin}.`, ...fields }, as);
      return { job, run: await as.post<Run>(`/jobs/${job.id}/run`) };
    },

    /** Brings the deadlines forward, in place of waiting for them. */
    passDeadlines: () => bench.sql(`update approvals set "expiresAt" = now() where status = 'pending'`),

    runWhen: (run: { id: string }, matches: (run: Run) => boolean) =>
      eventually(async () => {
        const now = await bench.api.get<Run>(`/runs/${run.id}`);
        if (!matches(now)) throw new Error(`The run is ${now.status}.`);
        return now;
      }),
  };
}

export function callsOf({ transcript }: Run) {
  return transcript.filter((entry) => entry.type === "tool-call");
}
