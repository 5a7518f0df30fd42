import type { Arrival, JobStory, RunRecord, Violation } from "../evidence";

/** An arrival, and its place in the webhooks' log. */
export type PlacedArrival = Arrival & { place: number };

/** No result is lost, repeated unseen or overtaken. `runs` are the job's own, in the order of their slots. */
export function* judgeDeliveries(
  job: Pick<JobStory, "routed">,
  runs: RunRecord[],
  arrivalsByRun: Map<string, PlacedArrival[]>,
): Generator<Violation> {
  // A call to a webhook can be taken before the tick has come to a slot that is due, so the two are lines apart.
  const latestPlaces = { webhook: -1, other: -1 };
  for (const run of runs) {
    const detail = `run ${run.id}`;
    const arrivals = arrivalsByRun.get(run.id) ?? [];
    const [delivery, ...others] = run.deliveries;
    // A cancelled run keeps a result that had already come, and sends it nowhere.
    const hasResult = run.output !== null && run.status !== "cancelled";
    if (hasResult && (!run.posted || (job.routed && !delivery))) {
      yield { rule: "a result is on its way", detail };
    }
    if (others.length > 0 || arrivals.some(({ id }) => id !== delivery?.id)) {
      yield { rule: "a result has one id, stored before it is sent", detail };
    }
    if (!delivery) continue;

    if (hasResult && arrivals.some(({ text }) => !text.endsWith(run.output ?? ""))) {
      yield { rule: "what arrives is the stored result", detail };
    }
    const taken = arrivals.filter(({ answer }) => answer !== "refused").length;
    if (taken > 1 + Math.min(delivery.unknownSends, 1)) {
      yield { rule: "a repeat comes once, and is shown", detail: `${detail} arrived ${taken} times` };
    }

    const accepted = arrivals.find(({ answer }) => answer === "accepted" || answer === "half");
    const shownUndelivered = delivery.status === "parked" || delivery.status === "unknown";
    if (shownUndelivered) continue;
    if (!accepted || delivery.status !== "delivered") {
      yield {
        rule: "a result arrives or is shown as undelivered",
        detail: `${detail} is ${delivery.status}`,
      };
    } else if (run.status !== "interrupted") {
      // A thawed worker's result is stored late, and so takes its place in line late.
      const line = run.trigger === "webhook" ? "webhook" : "other";
      if (accepted.place < latestPlaces[line]) yield { rule: "a job's results arrive in order", detail };
      latestPlaces[line] = Math.max(latestPlaces[line], accepted.place);
    }
  }
}
