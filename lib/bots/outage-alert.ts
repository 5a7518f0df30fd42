import { announceRecovery, raiseAlerts } from "@/lib/alerts/alerts.sql";
import type { Bot } from "@/lib/channels/bot";
import { NOBODY } from "@/lib/policy/actor";
import type { WorkerContext } from "@/lib/workers/worker-context";

// A bot's id has the 32 digits of a UUID, so it is the subject of its own streak, apart from its channels'.

type Means = Pick<WorkerContext, "database" | "clock">;

export function alertUnheard({ database, clock }: Means, { id, carrier }: Bot, error: string): Promise<void> {
  const title = `The bot of ${carrier.name} is not listening`;
  const body = `${error} Until that is mended, people who write to it get no answer.`;
  return raiseAlerts(
    database.sql,
    [{ ownerId: NOBODY, subjectId: id, kind: "unheard", title, body, runId: null, open: true }],
    clock.now(),
  );
}

export function announceListening({ database, clock }: Means, { id, carrier }: Bot): Promise<void> {
  const news = {
    subjectId: id,
    title: `The bot of ${carrier.name} listens again`,
    body: "It has connected.",
  };
  return database.transaction((sql) => announceRecovery(sql, news, clock.now()));
}
