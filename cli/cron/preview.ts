import { printJson } from "@/cli/output/plain";
import { connect } from "@/cli/remote/connect";
import { formatInstant } from "@/lib/schedule/format-instant";
import { parseZone } from "@/lib/schedule/zone-name";

interface PreviewOptions {
  timezone?: string;
  hours?: string;
  count?: number;
  json?: boolean;
}

export async function previewSchedule(schedule: string, { json, ...options }: PreviewOptions): Promise<void> {
  const client = connect();
  const timezone = options.timezone ? parseZone(options.timezone) : (await client.me.get()).instanceTimezone;
  const preview = await client.schedules.preview({ ...options, schedule, timezone });
  if (json) return printJson(preview);
  console.log(`${preview.description} (${timezone})`);
  for (const slot of preview.next) console.log(`  ${formatInstant(slot.getTime(), timezone)}`);
  for (const warning of preview.warnings) console.log(warning);
}
