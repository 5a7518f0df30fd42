import type { Edition } from "../evidence";

// Shares nothing with lib/schedule, and so knows only the three forms that a trial uses.
function slotsOfPlan({ schedule, at }: Edition, until: number): number[] {
  if (schedule === null) return [];
  const [, form = schedule, amount, unit] = /^(every|in) (\d+)([sm])$/.exec(schedule) ?? [];
  if (!amount && form !== "* * * * *") throw new Error(`The slots of “${schedule}” are not known here.`);
  const step = amount ? Number(amount) * (unit === "m" ? 60_000 : 1000) : 60_000;
  const first = amount ? at + step : at - (at % step) + step;

  const slots: number[] = [];
  for (let slot = first; slot <= until; slot += step) {
    slots.push(slot);
    if (form === "in") break;
  }
  return slots;
}

/** Every slot up to `until`. One that falls on the instant of an edit belongs to the job as it was. */
export function expectedSlots(editions: Edition[], until: number): number[] {
  const plans = editions.filter((edition, index) => {
    const before = editions[index - 1];
    return edition.schedule !== before?.schedule || edition.enabled !== before.enabled;
  });
  return plans.flatMap((plan, index) =>
    plan.enabled ? slotsOfPlan(plan, Math.min(until, plans[index + 1]?.at ?? until)) : [],
  );
}
