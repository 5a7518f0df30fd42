import path from "node:path";
import { type Api, createApi } from "@/e2e/support/api";
import { type Instance, startInstance } from "@/e2e/support/instance";
import { type Database, openDatabase } from "@/lib/db/database";
import { Random } from "../random";
import { DatabaseProxy } from "./database-proxy";
import { GrowingFeed } from "./growing-feed";
import { ToolTarget } from "./tool-target";
import { UnrulyModel } from "./unruly-model";
import { UnrulyWebhook } from "./unruly-webhook";
import { WorkerSeat } from "./worker-seat";

const OWNER = { BELFRY_OWNER_EMAIL: "owner@example.com", BELFRY_OWNER_PASSWORD: "a long enough password" };
const STEADY_CHANNELS = 7;

// Few enough places that runs wait for them, and pass them on.
const JOBS_TO_A_LIMITED_PLACE = 100;

/** The built product and all that surrounds it. There are three workers: the launcher's, and two in seats. */
export interface Stage {
  instance: Instance;
  seats: WorkerSeat[];
  api: Api;
  /** The harness's own way in, which no proxy disturbs. */
  database: Database;
  model: UnrulyModel;
  webhook: UnrulyWebhook;
  target: ToolTarget;
  feedOrigin: string;
  /** The first is the unruly one. */
  channelIds: string[];
  checkLog: string;
}

/** `onClose` is told how to end each part as soon as that part exists. */
export async function openStage(
  { seed, jobs }: { seed: number; jobs: number },
  onClose: (close: () => unknown) => void,
): Promise<Stage> {
  const instance = await startInstance(OWNER);
  onClose(() => instance.destroy());
  const api = createApi(instance.url, await instance.createToken(OWNER.BELFRY_OWNER_EMAIL));
  const database = openDatabase(instance.databaseUrl(), "fault harness", 4);
  onClose(() => database.pool.end());

  const target = new ToolTarget();
  const model = new UnrulyModel(new Random(seed, "model"), await target.listen());
  const webhook = new UnrulyWebhook(new Random(seed, "webhook"));
  const feed = new GrowingFeed();
  const feedOrigin = await feed.listen();
  onClose(() => [model, webhook, target, feed].forEach((server) => server.close()));
  const provider = { kind: "openai-compatible", baseUrl: await model.listen(), models: ["small"] };
  await api.post("/providers", { ...provider, name: "open" });
  const maxConcurrent = Math.ceil(jobs / JOBS_TO_A_LIMITED_PLACE);
  await api.post("/providers", { ...provider, name: "limited", maxConcurrent });
  await api.patch("/settings", {
    retryDelaySeconds: 1,
    tickSeconds: 10,
    retentionRuns: 100_000,
    // The capped jobs are all the owner's.
    jobsPerAccount: 200,
    allowedPrivateHosts: ["127.0.0.1"],
  });

  const origin = await webhook.listen();
  const channelIds: string[] = [];
  for (const name of ["unruly", ...Array.from({ length: STEADY_CHANNELS }, (_, index) => `steady${index}`)]) {
    const channel = { name, kind: "webhook", config: { url: `${origin}/${name}` } };
    channelIds.push((await api.post<{ id: string }>("/channels", channel)).id);
  }

  const seats = await Promise.all(
    ["first seat", "second seat"].map(async (name) => {
      const proxy = new DatabaseProxy(() => instance.databaseUrl());
      const variables = { ...instance.variables, DATABASE_URL: await proxy.listen() };
      const seat = new WorkerSeat(proxy, variables, new Random(seed, name));
      onClose(async () => {
        seat.signal("SIGKILL");
        await seat.vacated();
        proxy.close();
      });
      return seat;
    }),
  );
  const checkLog = path.join(instance.home, "checks.log");
  return { instance, seats, api, database, model, webhook, target, feedOrigin, channelIds, checkLog };
}
