/** Numbers the values of a statement whose conditions vary. */
export class Parameters {
  readonly values: unknown[] = [];

  /** The placeholder to write in the statement. */
  add(value: unknown): string {
    return `$${this.values.push(value)}`;
  }
}

/** Text that matches only itself in a LIKE pattern. */
export function likeLiteral(text: string): string {
  return text.replace(/[\\%_]/g, "\\$&");
}

/**
 * One page over several owners: each one's index is read in order, and the heads are merged. Each owner gets
 * a branch of its own, since the planner would otherwise search a busy owner's rows for an idle one's.
 */
export function acrossOwners(
  ownerIds: string[],
  parameters: Parameters,
  rowsOf: (owner: string) => string,
  page: string,
): string {
  const branches = ownerIds.map((id) => `(${rowsOf(`${parameters.add(id)}::uuid`)} ${page})`);
  return `select * from (${branches.join(" union all ")}) merged ${page}`;
}
