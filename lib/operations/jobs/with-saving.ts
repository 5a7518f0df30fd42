import { databaseNow } from "@/lib/db/clock";
import type { Saving } from "@/lib/jobs/save";
import { lockSlots } from "@/lib/jobs/slots.sql";
import { lockSettings } from "@/lib/settings/settings.sql";
import type { OperationContext } from "../operation";

/** A transaction in which new jobs can be saved, and the stored ones among `jobIds`. */
export function withSaving<Result>(
  context: OperationContext,
  work: (saving: Saving) => Promise<Result>,
  jobIds: string[] = [],
): Promise<Result> {
  return context.store.transaction(async (tables) => {
    await lockSettings(tables.sql, "shared");
    await lockSlots(tables.sql, jobIds);
    const configuration = await context.configuration.current(tables.sql);
    const now = await databaseNow(tables.sql);
    return work({ tables, configuration, vault: context.vault, actor: context.actor, now });
  });
}

/** Does the work and undoes it, so that a plan cannot differ from the real thing. */
export function rehearse<Result>(
  context: OperationContext,
  work: (saving: Saving) => Promise<Result>,
): Promise<Result> {
  return withSaving(context, async (saving) => {
    await saving.tables.sql("savepoint rehearsal");
    const result = await work(saving);
    await saving.tables.sql("rollback to savepoint rehearsal");
    return result;
  });
}
