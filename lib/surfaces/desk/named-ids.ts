import { channelIdOf } from "./channel-names";
import type { Desk, JobInput } from "./desk";
import { holidaysIdOf } from "./holiday-names";
import { projectIdOf } from "./project-names";

type Named = Pick<JobInput, "notifyChannelId" | "projectId" | "holidayCalendarId">;

/** A model may give these by name, and the operations take only ids. */
export async function idsNamedIn(desk: Desk, job: Named): Promise<Named> {
  return {
    holidayCalendarId: await holidaysIdOf(desk, job.holidayCalendarId),
    projectId: await projectIdOf(desk, job.projectId),
    notifyChannelId: await channelIdOf(desk, job.notifyChannelId),
  };
}
