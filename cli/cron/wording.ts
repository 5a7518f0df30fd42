export function nameOutcome({ status, reason }: { status: string; reason: string | null }): string {
  return reason ? `${status} (${reason})` : status;
}
