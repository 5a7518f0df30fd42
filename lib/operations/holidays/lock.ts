import type { Configuration } from "@/lib/configuration/configuration";
import { lockSettings } from "@/lib/settings/settings.sql";
import type { OperationContext } from "../operation";

/** Jobs are saved against these calendars, so none is saved while one changes. */
export async function lockHolidays({ store, configuration }: OperationContext): Promise<Configuration> {
  await lockSettings(store.sql, "alone");
  return configuration.current(store.sql);
}
