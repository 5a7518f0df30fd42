import { rm } from "node:fs/promises";
import { hashPassword } from "better-auth/crypto";
import { onTestFinished, vi } from "vitest";
import { createAccount } from "@/lib/accounts/create-account";
import { createInstanceOwner } from "@/lib/accounts/instance-owner";
import { closeInvitation } from "@/lib/accounts/passwords";
import { issueToken } from "@/lib/accounts/tokens";
import type { Actor } from "@/lib/policy/actor";
import type { Environment } from "@/lib/runtime/environment";
import { createServices } from "@/lib/runtime/services";
import { tick } from "@/lib/scheduler/tick";
import { answerRest } from "@/lib/surfaces/rest";
import { Engine } from "@/worker/engine";
import { startModel } from "../stand-ins/model";
import { startWebhookReceiver } from "../stand-ins/webhook";
import { createApi } from "./api";
import { createTestDatabase } from "./database";
import type { Answers, Job, Run, Runs } from "./records";
import { makeTempFolder } from "./temp-folder";

export const PASSWORD = "a long enough password";

/** Once, since hashing is slow on purpose. */
const PASSWORD_HASH = await hashPassword(PASSWORD);

export function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  return vi.waitFor(check, { timeout: 25_000, interval: 20 });
}

/** The real REST handler and workers, in the test's own process, on a database that ends with the test. */
export async function openWorkbench() {
  const database = await createTestDatabase();
  const environment: Environment = {
    home: await makeTempFolder(),
    host: "127.0.0.1",
    port: 3000,
    publicUrl: "http://127.0.0.1:3000",
    databaseUrl: database.url,
    secret: "the-secret-of-a-test-instance",
    concurrency: 10,
    logLevel: "warn",
    owner: null,
  };
  const services = createServices(environment);
  const { sql } = services.database;
  const cleanups: (() => Promise<unknown>)[] = [() => database.drop(), () => services.database.pool.end()];
  cleanups.unshift(() => rm(environment.home, { recursive: true, force: true }));
  onTestFinished(async () => {
    for (const cleanup of cleanups.reverse()) await cleanup();
  });

  async function signedIn(id: string | null) {
    await closeInvitation(sql, id!);
    await sql("update credentials set password = $2 where id = $1", [id, PASSWORD_HASH]);
    const { token } = await issueToken(sql, id!, "test");
    return {
      ...createApi(environment.publicUrl, token, (request) => answerRest(services, request)),
      id: id!,
      token,
    };
  }
  const api = await signedIn(await createInstanceOwner(sql, { email: "owner@example.com", name: "Owner" }));

  return {
    environment,
    services,
    sql,
    api,

    async addAccount(name: string, role: Actor["role"], grants = ["cronjob"]) {
      return signedIn(await createAccount(sql, { email: `${name}@example.com`, name, role, grants }));
    },

    addJob: (fields: object = {}, as = api) =>
      as.post<Job>("/jobs", {
        name: "Job",
        schedule: "every 1h",
        ...("prompt" in fields ? {} : { message: "Hello" }),
        ...fields,
      }),

    async addModel(fields: object = {}) {
      const model = await startModel();
      cleanups.push(() => model.close());
      const provider = {
        name: "local",
        kind: "openai-compatible",
        baseUrl: model.url,
        models: ["small"],
        ...fields,
      };
      return { ...model, id: (await api.post<Answers["providers"]["get"]>("/providers", provider)).id };
    },

    async addWebhook(name = "hook", as = api) {
      const receiver = await startWebhookReceiver();
      cleanups.push(() => receiver.close());
      const channel = await as.post<Answers["channels"]["create"]>("/channels", {
        name,
        kind: "webhook",
        config: { url: receiver.url },
      });
      return { ...receiver, id: channel.id, secret: channel.secret! };
    },

    async startWorker(change: Partial<Environment> = {}) {
      const engine = new Engine({ ...environment, ...change });
      let drained: Promise<void> | undefined;
      const drain = () => (drained ??= engine.drain());
      cleanups.push(() => {
        const stopped = drain();
        engine.abort();
        return stopped;
      });
      await engine.start();
      return { drain, abort: () => engine.abort() };
    },

    /** Ticks until nothing is due, as a worker would at that instant. */
    async tickAt(instant: string | number) {
      const clock = { now: () => new Date(instant).getTime() };
      while ((await tick({ ...services, clock })).settled > 0);
    },

    /** Brings jobs' next slots forward, in place of waiting for them. */
    async makeDue(jobs: { id: string }[], at = new Date()) {
      await sql(`update slots set "nextRunAt" = $2 where "jobId" = any($1)`, [jobs.map(({ id }) => id), at]);
      await sql("notify belfry_slots");
    },

    runsOf: async (job: { id: string }, as = api) =>
      (await as.get<Runs>(`/runs?jobId=${job.id}&limit=500`)).items,

    /** The job's latest run, once it has finished. */
    finishedRun: (job: { id: string }, as = api) =>
      eventually(async () => {
        const [run] = (await as.get<Runs>(`/runs?jobId=${job.id}`)).items;
        if (!run?.finishedAt) throw new Error(`The run is ${run?.status ?? "not there"}.`);
        return as.get<Run>(`/runs/${run.id}`);
      }),
  };
}

export type Workbench = Awaited<ReturnType<typeof openWorkbench>>;
