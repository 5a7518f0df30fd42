import type { Sql } from "@/lib/db/database";
import { readHealth, type Health } from "@/lib/scheduler/health";

export async function answerHealth(sql: Sql): Promise<Response> {
  const health = await readHealth(sql).catch((): Health => ({ status: "no-database" }));
  return Response.json(health, {
    status: health.status === "ok" ? 200 : 503,
    headers: { "cache-control": "no-store" },
  });
}
