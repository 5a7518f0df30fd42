import { raiseAlerts, type NewAlert } from "@/lib/alerts/alerts.sql";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Sql } from "@/lib/db/database";
import { NOBODY } from "@/lib/policy/actor";
import { instantFrom } from "@/lib/schedule";
import { CAP_NAMES, type Cap } from "./caps";
import { monthOf } from "./day";
import { EVERYONE } from "./definitions";

/**
 * All the jobs that an account's cap stops share one streak. So do each person's under the instance's cap,
 * which the instance owner hears of too, but not of anyone else's run.
 */
export function sharedCapAlerts(
  { id, of, ownerId }: Cap,
  run: { id: string; error?: string },
  { owners }: Configuration,
): NewAlert[] {
  const title = `${CAP_NAMES[of]} is spent`;
  const alert = { subjectId: id, kind: "budget", title, body: run.error ?? "", open: true } as const;
  if (of !== "instance") return [{ ...alert, ownerId, runId: run.id }];
  if (owners.get(ownerId)?.role === "owner") return [{ ...alert, ownerId: NOBODY, runId: run.id }];
  return [
    { ...alert, ownerId, runId: run.id },
    { ...alert, ownerId: NOBODY, runId: null },
  ];
}

/**
 * A shared cap's streak ends when the cap is raised or the month turns. A run that goes well does not end it:
 * a small job can fit where a large one does not.
 */
export async function endBudgetStreaks(
  sql: Sql,
  why: { capId: string } | { zone: string },
  now: number,
): Promise<void> {
  const monthStart = "zone" in why ? instantFrom(Date.parse(monthOf(now, why.zone)), why.zone) : 0;
  const closed = await sql<Pick<NewAlert, "ownerId" | "subjectId">>(
    `update alerts set open = false where open and kind = 'budget' and "subjectId" in ("ownerId", '${EVERYONE}')
       and ("subjectId" = $1::uuid or "createdAt" < $2::timestamptz) returning "ownerId", "subjectId"`,
    ["capId" in why ? why.capId : null, new Date(monthStart)],
  );
  const body = "capId" in why ? "An admin raised it." : "A new month has begun.";
  const alerts = closed.map((streak): NewAlert => {
    const title = `${CAP_NAMES[streak.subjectId === EVERYONE ? "instance" : "account"]} has room again`;
    return { ...streak, kind: "recovered", title, body, runId: null, open: false };
  });
  await raiseAlerts(sql, alerts, now);
}
