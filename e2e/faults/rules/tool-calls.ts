import type { Evidence, Violation } from "../evidence";

const MAY_HAVE_ACTED = ["started", "done", "failed"];

/** No tool call is repeated, made unrecorded, or made without the approval that it needs. */
export function* judgeToolCalls({ toolHits, toolCalls }: Evidence): Generator<Violation> {
  const hits = Map.groupBy(toolHits, ({ mark }) => mark);
  const records = new Map(toolCalls.map((call) => [call.mark, call]));
  for (const [mark, { length }] of hits) {
    const record = records.get(mark);
    if (length > 1) yield { rule: "a tool call is made once", detail: `${mark} came ${length} times` };
    if (!record || !MAY_HAVE_ACTED.includes(record.state)) {
      yield { rule: "a tool call is on its run", detail: `${mark} is ${record?.state ?? "on no run"}` };
    } else if (mark.startsWith("write") && record.approval !== "approved") {
      yield { rule: "a call that asks is approved first", detail: `${mark} is ${record.approval}` };
    }
  }
  for (const { mark, state, approval, runStatus } of toolCalls) {
    const isOwed = state === "done" || (approval === "approved" && runStatus === "succeeded");
    if (isOwed && !hits.has(mark)) yield { rule: "a call that is shown as made was made", detail: mark };
    if (approval === "pending" || (approval === "expired" && runStatus !== "expired")) {
      yield { rule: "a request ends with its run", detail: `${mark} is ${approval}, its run ${runStatus}` };
    }
  }
}
