import { setTimeout as sleep } from "node:timers/promises";
import type { Api } from "@/e2e/support/api";
import type { Random } from "../random";

const ODDS = { approve: 12, deny: 2, "leave to expire": 2, "answer every way at once": 3 };
const NEXT_LOOK_MS = 250;

interface Pending {
  id: string;
  runId: string;
}

/** Plays the owner until `done`. Once `calm`, no request is left to expire, since its job may have no next slot. */
export async function answerRequests(
  api: Api,
  random: Random,
  { calm, done }: Record<"calm" | "done", AbortSignal>,
): Promise<void> {
  const left = new Set<string>();
  const decide = (id: string, decision: string): Promise<unknown> =>
    api.post(`/approvals/${id}/decision`, { decision });

  function answer({ id, runId }: Pending): Promise<unknown>[] {
    const choice = calm.aborted ? "approve" : left.has(id) ? "leave to expire" : random.weighted(ODDS);
    if (choice === "approve" || choice === "deny") return [decide(id, choice)];
    if (choice === "leave to expire") {
      left.add(id);
      return [];
    }
    const cancels = random.below(2) === 0 ? [api.post(`/runs/${runId}/cancel`)] : [];
    return [decide(id, "approve"), decide(id, "deny"), decide(id, "approve"), ...cancels];
  }

  while (!done.aborted) {
    // An answer may be refused as too late, or lost to a fault. The rules go by what was stored.
    const page = await api.get<{ items: Pending[] }>("/approvals?status=pending").catch(() => null);
    await Promise.allSettled(page?.items.flatMap(answer) ?? []);
    await sleep(NEXT_LOOK_MS);
  }
}
