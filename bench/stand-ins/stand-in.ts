import { startScript } from "@/bench/rig/program";

export const MODEL_MS = 200;

const COMPLETION = {
  id: "chatcmpl-bench",
  object: "chat.completion",
  created: 0,
  model: "steady",
  choices: [
    {
      index: 0,
      message: { role: "assistant", content: "Two meetings today, and rain from 15:00." },
      finish_reason: "stop",
    },
  ],
  usage: { prompt_tokens: 200, completion_tokens: 12, total_tokens: 212 },
};

export interface Question {
  want: "port" | "log";
}

export interface Arrival {
  jobId: string;
  at: number;
}

export interface RequestLog {
  arrivals: Arrival[];
  mostAtOnce: number;
}

/** An HTTP server in a process of its own, which notes when each job's request arrives. */
export interface StandIn {
  url: string;
  /** The requests since the last call. Throws unless there is exactly one for each of these jobs. */
  takeLog(jobIds: string[]): Promise<RequestLog>;
}

export function startModel(): Promise<StandIn> {
  return startStandIn("model", MODEL_MS, COMPLETION);
}

export function startWebhook(): Promise<StandIn> {
  return startStandIn("webhook", 0, {});
}

/** Answers as a provider's list of models, and as a search. */
export function startDirectory(): Promise<StandIn> {
  return startStandIn("directory", 0, {
    data: [{ id: "steady" }],
    results: [{ title: "A page", url: "https://example.com" }],
  });
}

async function startStandIn(name: string, delayMs: number, reply: object): Promise<StandIn> {
  const variables = { DELAY_MS: String(delayMs), REPLY: JSON.stringify(reply) };
  const program = await startScript("stand-ins/server.ts", variables);
  const { port } = await program.ask<{ port: number }>({ want: "port" } satisfies Question);
  return {
    url: `http://127.0.0.1:${port}`,
    async takeLog(jobIds) {
      const log = await program.ask<RequestLog>({ want: "log" } satisfies Question);
      const heard = new Set(log.arrivals.map(({ jobId }) => jobId));
      const unheard = jobIds.filter((id) => !heard.has(id)).length;
      if (unheard === 0 && log.arrivals.length === jobIds.length) return log;
      throw new Error(
        `The ${name} got ${log.arrivals.length} requests for ${jobIds.length} jobs, and none for ${unheard}.`,
      );
    },
  };
}
