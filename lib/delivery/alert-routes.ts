import type { DueAlert } from "@/lib/alerts/telling.sql";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Sql } from "@/lib/db/database";
import { NOBODY } from "@/lib/policy/actor";
import { chosenChannel } from "./chosen-channel";

interface Health {
  id: string;
  ownerId: string;
  failing: boolean;
  hasWorked: boolean;
}

/** Which channels an alert goes to, by how the channels are doing at one instant. */
export class AlertRoutes {
  private constructor(
    private readonly configuration: Configuration,
    /** Linked chats first, and then by their latest success. */
    private readonly health: Health[],
  ) {}

  static async read(sql: Sql, configuration: Configuration): Promise<AlertRoutes> {
    const health = await sql<Health>(
      `select id, "ownerId", "lastError" is not null as failing, "lastSentAt" is not null as "hasWorked"
       from channels order by "botId" is null, "lastSentAt" desc nulls last`,
    );
    return new AlertRoutes(configuration, health);
  }

  isFailing(channelId: string): boolean {
    return this.health.find(({ id }) => id === channelId)?.failing ?? true;
  }

  /** Someone with no alert channel is told only in the app. */
  for(alert: DueAlert): string[] {
    const chosen = chosenChannel(this.configuration, alert.ownerId, "alertChannelId")?.id;
    if (!chosen) return [];
    // On the channel itself, this would arrive only once it was no longer true.
    if (alert.kind === "undelivered" && alert.subjectId === chosen) return this.insteadOf(chosen, alert);
    return this.isFailing(chosen) ? [chosen, ...this.insteadOf(chosen, alert)] : [chosen];
  }

  /** Another of the person's own. Only the instance's matters may go to the notification channel. */
  insteadOf(broken: string, { ownerId }: DueAlert): string[] {
    const { owners, settings } = this.configuration;
    const person = owners.get(ownerId);
    if (!person || person.disabled) return [];
    const working = this.health.filter(({ id, failing }) => id !== broken && !failing);
    const own = working.filter((channel) => channel.ownerId === person.id);
    const common = working.find(({ id }) => ownerId === NOBODY && id === settings.notificationChannelId);
    const best = own.find(({ hasWorked }) => hasWorked) ?? common ?? own[0];
    return best ? [best.id] : [];
  }
}
