import { recordChange } from "@/lib/audit/audit.sql";
import type { AuditSubject } from "@/lib/audit/definitions";
import { differenceOf } from "@/lib/audit/difference";
import { lockNamed } from "@/lib/db/database";
import { storeWithin, type Store } from "@/lib/db/store";
import { NOBODY } from "@/lib/policy/actor";
import { id as uuid } from "./fields";
import type { CallContext } from "./operation";
import { snapshotOf, type Snapshot } from "./snapshots";

/**
 * What an operation changes. Its id is the input's `id`, or for something new the answer's. `self` is the
 * caller's own account. `nothing` is for calls that only try something out or mark it as read.
 */
export type Changes = AuditSubject | "self" | "nothing";

interface Call {
  context: CallContext;
  action: string;
  changes: Exclude<Changes, "nothing">;
  input: unknown;
}

/** Performs a change and writes its audit entry in one transaction, which `perform` is given as its store. */
export function audited<Result extends { output: unknown }>(
  { context, action, changes, input }: Call,
  perform: (store: Store) => Result | PromiseLike<Result>,
): Promise<Result> {
  const { caller, via, configuration } = context;
  const subject = changes === "self" ? "account" : changes;
  const givenId = changes === "self" ? caller?.id : idIn(input, subject);

  return context.store.transaction(async (tables) => {
    const { sql } = tables;
    // Two changes to one subject take turns, so that each entry's "before" is the other's "after".
    if (givenId) await lockNamed(sql, `audit ${subject} ${givenId}`);
    const before = givenId ? await snapshotOf(sql, subject, givenId) : null;
    const result = await perform(storeWithin(tables));
    const subjectId = (before ? givenId : (idIn(result.output, subject) ?? givenId)) ?? null;
    const after = subjectId ? await snapshotOf(sql, subject, subjectId) : null;

    const { mask, owners } = (await configuration.current(sql)).seenBy(caller?.id ?? NOBODY);
    // With no caller, it is the person whose account the call has just opened.
    const actorId = caller?.id ?? subjectId;
    await recordChange(sql, {
      actorId,
      actorName: owners.get(actorId ?? "")?.name ?? "",
      via,
      action,
      subject,
      subjectId,
      subjectName: (after ?? before)?.name ?? null,
      ownerId: readerOf(before, after),
      ...differenceOf(before?.fields ?? null, after?.fields ?? null, mask),
    });
    return result;
  });
}

/** An entry shows both sides of a change, so it is private if either is; of two people, it is the giver's. */
function readerOf(before: Snapshot | null, after: Snapshot | null): string | null {
  const owners = [before?.ownerId, after?.ownerId];
  return owners.find((id) => id && id !== NOBODY) ?? owners.find(Boolean) ?? null;
}

/** The input has yet to be validated, so whatever is not an id is left for the validation to refuse. */
function idIn(value: unknown, subject: AuditSubject): string | undefined {
  if (subject === "settings") return "instance";
  const id = typeof value === "object" && value !== null && "id" in value ? value.id : undefined;
  if (subject === "plugin") return typeof id === "string" ? id : undefined;
  return uuid.safeParse(id).data;
}
