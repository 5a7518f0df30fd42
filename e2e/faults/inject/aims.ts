import type { Moment } from "../stage/database-proxy";
import type { Stage } from "../stage/stage";
import { type Step, STEPS } from "../stage/statements";
import type { UnrulyServer } from "../stage/unruly-server";
import type { WorkerSeat } from "../stage/worker-seat";
import { until } from "../until";

/** Calls `strike` while the seat's worker is at the place, and resolves after that. */
export type Aim = (seat: WorkerSeat, strike: (cut: () => void) => void) => Promise<void>;

export function aimsAtWrites(): [string, Aim][] {
  return (Object.keys(STEPS) as Step[]).flatMap((step) =>
    (["written", "committed"] satisfies Moment[]).map((moment): [string, Aim] => [
      `${step} ${moment}`,
      (seat, strike) => seat.proxy.strikeAt(step, moment, strike),
    ]),
  );
}

/** The first is the model call. */
export function aimsAtActions({
  database,
  model,
  webhook,
  target,
}: Stage): [[string, Aim], ...[string, Aim][]] {
  const holds = async ({ proxy }: WorkerSeat, rows: string, value: string): Promise<boolean> =>
    (await database.sql(`select from ${rows} and "workerId" = $2`, [value, proxy.workerId])).length > 0;
  const running = `runs where status = 'running' and "jobName" like $1`;

  /** Holds each answer until it is known whose request it is. */
  const during =
    <Entry>(server: UnrulyServer<Entry>, isOwn: (seat: WorkerSeat, entry: Entry) => Promise<boolean>): Aim =>
    async (seat, strike) => {
      let struck = false;
      const watch = async (entry: Entry): Promise<void> => {
        if (!(await isOwn(seat, entry).catch(() => false)) || struck) return;
        struck = true;
        strike(() => seat.proxy.cutAll());
      };
      server.watchers.add(watch);
      await until("a request from the worker", () => struck).finally(() => server.watchers.delete(watch));
    };

  return [
    [
      "model call",
      during(model, async (seat, call) => call.answer === "result" && holds(seat, running, call.jobName)),
    ],
    [
      "tool call",
      during(target, (seat, { mark }) =>
        holds(seat, "runs where status = 'running' and transcript::text like $1", `%/${mark}\\\\"%`),
      ),
    ],
    ["send", during(webhook, (seat, { id }) => holds(seat, "deliveries where id = $1", id))],
    [
      "check",
      async (seat, strike) => {
        await until("a check on the worker", () => holds(seat, running, "% check %"));
        strike(() => seat.proxy.cutAll());
      },
    ],
  ];
}
