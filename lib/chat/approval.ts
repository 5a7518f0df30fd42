import { setTimeout as sleep } from "node:timers/promises";
import { openApproval, settleApprovals, statusOfApproval } from "@/lib/approvals/approvals.sql";
import type { ApprovalStatus } from "@/lib/approvals/definitions";
import type { ApprovalRequest } from "@/lib/approvals/request";
import { literalLines } from "@/lib/base/markdown";
import { one } from "@/lib/db/database";
import { throughOutage } from "@/lib/db/outage";
import type { Speaking } from "./respond";

const NEXT_LOOK_MS = 250;

/** Asks the person who is speaking, and holds the turn until they answer. The answer may reach any process. */
export async function awaitApproval(turn: Speaking, request: ApprovalRequest): Promise<ApprovalStatus> {
  const { database, configuration, log, place, keeper } = turn;
  const { conversationId, actorId: ownerId } = place;
  const words = await database.transaction(async (sql) => {
    const { settings } = await configuration.current(sql);
    const { title } = await one(
      sql<{ title: string }>("select title from conversations where id = $1", [conversationId]),
    );
    const asker = { ownerId, askedBy: title, turn: { id: keeper.turnId, conversationId } };
    return openApproval(sql, request, asker, settings);
  });
  // Read as Markdown, the model's words could hide part of the call.
  turn.onApproval?.(literalLines(words));

  keeper.stopClock();
  while (!keeper.signal.aborted) {
    const status = await throughOutage(log, () => statusOfApproval(database.sql, request.id));
    if (status === "pending") await sleep(NEXT_LOOK_MS);
    else if (status === "expired") {
      await throughOutage(log, () => settleApprovals(database.sql, "id", [request.id], "expired"));
      keeper.abort(`Nobody answered the request to use ${request.tool} in time, so the call was not made.`);
    } else {
      keeper.startClock();
      return status;
    }
  }
  // The end of the turn cancels a request that is still pending.
  return "cancelled";
}
