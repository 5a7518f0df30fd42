/** A slot that is overdue by more than this is not merely late. */
export const STALLED_AFTER_SECONDS = 60;

/** The age of the oldest slot that is due and not taken. */
export function overdueSecondsOf(due: { at: number }[], now: number): number {
  return due.reduce((most, { at }) => Math.max(most, now - at), 0) / 1000;
}
