import { counted } from "@/lib/base/text";
import { costAt, type Price } from "@/lib/models/provider";
import { CAP_NAMES, type Cap, type Refusal } from "./caps";
import { formatDollars } from "./definitions";

// A call with less room than this would be paid for, and say nothing of use.
const SHORTEST_REPLY = 64;

export interface Amount {
  tokens: number;
  cost: number;
}

/** A model call that has not been made. Only the provider can count its input, and only afterwards. */
export interface PlannedCall {
  likelyInput: number;
  mostInput: number;
  longestReply: number;
  /** Zero for a model with none, which no cap on cost lets through to here. */
  price: Price;
}

export interface Balance {
  cap: Cap;
  used: Amount;
  /** What the calls under way may still use. Null with none. */
  reserved: Amount | null;
}

export type Allowance = { kind: "granted"; longestReply: number; most: Amount } | { kind: "wait" } | Refusal;

/**
 * Whether a call may go, and how long its reply may be. Only what is used refuses or shortens a call, so the
 * answer never depends on what else happens to be under way. Calls go side by side only while the most that all
 * of them can use fits. Nearer to a cap they go one at a time, so only one can overshoot it.
 */
export function allowanceFor(call: PlannedCall, balances: Balance[]): Allowance {
  let { longestReply } = call;
  for (const balance of balances) {
    const room = roomForReply(call, balance);
    const short = (["tokens", "cost"] as const).find((measure) => room[measure] < SHORTEST_REPLY);
    if (short) return { kind: "refused", cap: balance.cap, message: shortfall(call, balance, short) };
    longestReply = Math.floor(Math.min(longestReply, room.tokens, room.cost));
  }
  const most = amountOf(call.price, call.mostInput, longestReply);
  const crowded = balances.some(
    ({ cap, used, reserved }) =>
      reserved !== null &&
      (used.tokens + reserved.tokens + most.tokens > (cap.tokens ?? Infinity) ||
        (most.cost > 0 && used.cost + reserved.cost + most.cost > (cap.cost ?? Infinity))),
  );
  return crowded ? { kind: "wait" } : { kind: "granted", longestReply, most };
}

export function sumOf(a: Amount | null, b: Amount): Amount {
  return a ? { tokens: a.tokens + b.tokens, cost: a.cost + b.cost } : b;
}

function amountOf(price: Price, inputTokens: number, outputTokens: number): Amount {
  return { tokens: inputTokens + outputTokens, cost: costAt(price, { inputTokens, outputTokens }) };
}

/** In tokens, by each of the cap's measures. A free model fits any cap on cost, even a spent one. */
function roomForReply({ likelyInput, price }: PlannedCall, { cap, used }: Balance): Amount {
  const dollars = Math.max(0, (cap.cost ?? Infinity) - used.cost) - amountOf(price, likelyInput, 0).cost;
  return {
    tokens: (cap.tokens ?? Infinity) - used.tokens - likelyInput,
    cost: dollars < 0 ? 0 : price.output === 0 ? Infinity : dollars / amountOf(price, 0, 1).cost,
  };
}

function shortfall(call: PlannedCall, { cap, used }: Balance, measure: keyof Amount): string {
  const say = measure === "cost" ? formatDollars : (tokens: number): string => counted(tokens, "token");
  const limit = cap[measure] ?? 0;
  const needed = amountOf(call.price, call.likelyInput, SHORTEST_REPLY)[measure];
  const fix = cap.of === "run" || cap.of === "job" ? "Edit the job to raise it" : "An admin can raise it";
  const renews = cap.of === "run" || needed > limit ? "" : ", and it starts again on the 1st";
  const left = say(Math.max(0, limit - used[measure]));
  return `${CAP_NAMES[cap.of]} of ${say(limit)} has ${left} left, and the next call to the model needs about ${say(needed)}. ${fix}${renews}.`;
}
