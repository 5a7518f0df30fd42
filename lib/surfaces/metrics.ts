import { call } from "@orpc/server";
import { Counter, Gauge, Registry } from "@prometheus-io/client";
import type { Sql } from "@/lib/db/database";
import { DELIVERY_STATUSES } from "@/lib/delivery/definitions";
import { instanceStatus } from "@/lib/operations/instance/status";
import type { Services } from "@/lib/operations/operation";
import { usageEver } from "@/lib/status/usage.sql";
import { admit } from "./admit";
import { problemFor, problemResponse } from "./problems";

type Sample = [labels: Record<string, string>, value: number];

/** Every figure is read from the database, so any web process gives those of the whole instance. */
export async function answerMetrics(services: Services, request: Request): Promise<Response> {
  try {
    const { context } = await admit(services, request);
    const status = await call(instanceStatus, undefined, { context });
    const { backlog, lastHour } = status;
    const lateness = lastHour.latenessSeconds;
    const registry = new Registry();

    function gauge(name: string, help: string, samples: number | Sample[]): void {
      const all: Sample[] = typeof samples === "number" ? [[{}, samples]] : samples;
      const labelNames = Object.keys(all[0]?.[0] ?? { status: "" });
      const metric = new Gauge({ name: `belfry_${name}`, help, labelNames, registers: [registry] });
      for (const [labels, value] of all) metric.set(labels, value);
    }

    gauge("info", "The version.", [[{ version: status.version }, 1]]);
    gauge("held", "1 while a restored instance awaits its release.", Number(status.held));
    gauge("workers", "Live workers.", status.workers.filter(({ alive }) => alive).length);
    gauge("database_bytes", "The size of the database.", status.database.bytes);
    gauge("overdue_seconds", "The age of the oldest slot that is due and not taken.", status.overdueSeconds);
    gauge("queue_depth", "Unfinished runs.", [
      [{ status: "queued" }, backlog.queuedRuns],
      [{ status: "running" }, backlog.runningRuns],
      [{ status: "waiting" }, backlog.waitingRuns],
    ]);
    gauge("deliveries_unsent", "Deliveries in the outbox.", backlog.unsentDeliveries);
    gauge(
      "deliveries_failing",
      "Deliveries in the outbox that have failed before.",
      backlog.failingDeliveries,
    );
    gauge(
      "lateness_seconds",
      "From slot to start, for the last hour's runs.",
      lateness
        ? [
            [{ quantile: "0.5" }, lateness.median],
            [{ quantile: "0.99" }, lateness.p99],
          ]
        : [],
    );
    gauge(
      "runs_last_hour",
      "Finished runs among those made in the last hour.",
      lastHour.runs.map(({ status, reason, count }) => [{ status, reason: reason ?? "" }, count]),
    );
    gauge(
      "deliveries_last_hour",
      "Deliveries made in the last hour.",
      DELIVERY_STATUSES.map((status) => [
        { status },
        lastHour.deliveries.find((row) => row.status === status)?.count ?? 0,
      ]),
    );
    await countUsage(services.store.sql, registry);
    const headers = { "content-type": registry.contentType, "cache-control": "no-store" };
    return new Response(await registry.metrics(), { headers });
  } catch (error) {
    return problemResponse(await problemFor(services, error));
  }
}

async function countUsage(sql: Sql, registry: Registry): Promise<void> {
  const registers = [registry];
  const tokens = new Counter({
    name: "belfry_tokens_total",
    help: "Tokens used by runs and chat.",
    labelNames: ["model", "kind"],
    registers,
  });
  const cost = new Counter({
    name: "belfry_cost_dollars_total",
    help: "The cost of the tokens that had a price.",
    labelNames: ["model"],
    registers,
  });
  for (const { model, input, output, dollars } of await usageEver(sql)) {
    tokens.inc({ model, kind: "input" }, input);
    tokens.inc({ model, kind: "output" }, output);
    cost.inc({ model }, dollars);
  }
}
