import { hashOf } from "@/lib/accounts/tokens";
import { Problem } from "@/lib/base/problem";
import { databaseNow } from "@/lib/db/clock";
import { spend, type Rate } from "@/lib/db/rates.sql";
import { lockSlots } from "@/lib/jobs/slots.sql";
import { jobOfWebhook } from "@/lib/jobs/webhooks.sql";
import type { Services } from "@/lib/operations/operation";
import { ARRIVALS_KEPT_MS, earlierArrival } from "@/lib/runs/triggers/arrivals.sql";
import { receiveTriggers, type Receipt } from "@/lib/runs/triggers/receive";
import { cleaned } from "@/lib/secrets/mask";
import { readBounded } from "./body";
import { problemFor, problemResponse } from "./problems";

const RATE: Rate = { what: "A job's webhook", most: 60, seconds: 60 };
const ID_HEADERS = ["idempotency-key", "webhook-id", "x-github-delivery"];
const SAME_BODY_MS = 300_000;
const RETRY_AFTER_SECONDS = 60;

const unknownUrl = (): Problem => new Problem("not-found", "Not found.");

/** A call to a job's secret URL. Knowing the URL is the only credential, so the answer tells little of the job. */
export async function answerWebhook(services: Services, request: Request, token: string): Promise<Response> {
  // Chat apps and mail scanners open every link that they see.
  if (request.method !== "POST") {
    return new Response("Send a POST to trigger the job.\n", { status: 405, headers: { allow: "POST" } });
  }
  try {
    const jobId = await jobOfWebhook(services.database.sql, token);
    if (!jobId) throw unknownUrl();
    await spend(services.database.sql, RATE, jobId);
    const receipt = await take(services, { jobId, token, request, body: await readBounded(request) });
    if (receipt.status === "closed" || receipt.status === "skipped") throw refusalOf(receipt);
    return Response.json(receipt, { status: receipt.status === "duplicate" ? 200 : 202 });
  } catch (error) {
    return problemResponse(await problemFor(services, error));
  }
}

function take(
  { database, configuration: source }: Services,
  { jobId, token, request, body }: { jobId: string; token: string; request: Request; body: string },
): Promise<Receipt | { status: "duplicate"; runId: string }> {
  const deliveryId = ID_HEADERS.map((name) => request.headers.get(name)).find(Boolean);
  const key = hashOf(deliveryId ? `id ${deliveryId}` : `body ${body}`);
  return database.transaction(async (sql) => {
    await lockSlots(sql, [jobId]);
    // The URL may have been replaced, or the job handed over, while the body came in.
    if (!(await jobOfWebhook(sql, token))) throw unknownUrl();
    const [configuration, now] = await Promise.all([source.current(sql), databaseNow(sql)]);
    const runId = await earlierArrival(sql, jobId, key, now - (deliveryId ? ARRIVALS_KEPT_MS : SAME_BODY_MS));
    if (runId) return { status: "duplicate", runId };
    const [job] = await sql<{ ownerId: string }>(`select "ownerId" from jobs where id = $1`, [jobId]);
    const masks = job ? configuration.seenBy(job.ownerId) : configuration;
    // GitHub's first call, for one, quotes the URL that it was sent to.
    const input = cleaned(body.replaceAll(token, "[secret]"), masks).trim();
    const trigger = { jobId, trigger: "webhook", input, source: null, key } as const;
    const [receipt] = await receiveTriggers(sql, [jobId], [trigger], { configuration, now });
    if (!receipt) throw unknownUrl();
    return receipt;
  });
}

function refusalOf(receipt: Extract<Receipt, { error: string }>): Problem {
  if (receipt.status === "closed") return new Problem("conflict", `${receipt.error} Nothing was run.`);
  const recorded = "Nothing was run, and the job's History has the call.";
  if (receipt.passing) {
    return new Problem("rate-limited", `${receipt.error} ${recorded}`, undefined, RETRY_AFTER_SECONDS);
  }
  if (receipt.reason === "excluded") return new Problem("conflict", `${receipt.error} ${recorded}`);
  return new Problem("forbidden", `The job may not run at present. ${recorded}`);
}
