import type { Skill } from "@/lib/db/rows";
import { NOBODY } from "@/lib/policy/actor";
import { CALENDAR, MORNING_BRIEF } from "./web-skills";

const DESCRIPTION = "Create, change and pause scheduled jobs, and check back later.";

export const SCHEDULING_INSTRUCTIONS = `# Scheduling

1. Call CronList first. If a job already does this, change it with CronUpdate and add no duplicate.
2. Take conversationSessionId from CronConversations. The current conversation is usually right.
3. Use the scope "personal" for a person's own tasks.
4. With no time of day given, take 09:00.
5. Prefer plain forms to cron: "every 30m", "hourly", "daily 07:30", "weekdays 09:00", "weekly mon,thu 08:00", "monthly 1 09:00".
6. Write the prompt as the task itself, complete without this conversation, and leave the schedule out of it. For fixed text use message, which needs no model.
7. Prefer pausing (CronUpdate with enabled false) to CronRemove, which cannot be undone.
8. To poll for a change, give the job a watch (a page, a feed, a mailbox, or whether a site is up), or else a check. The job then runs only when there is something new, and is given it. A watch's first run only sets its baseline. Never ask for a mail password: add that job paused, and send the person to its page.
9. For "until Friday", "three times" or "not on holidays", use endsAt, maxRuns, skipDates or holidayCalendarId, and not the prompt. To leave out one run, use CronUpdate with skipNext. For a job that follows another, use after.
10. Afterwards, tell the person the next slot and where the results go.

## Checking back

- ScheduleWakeup resumes this conversation once. Give a delay such as "in 20m" as it is, and do not work out the time.
- Match the delay to what it waits for: a ten-minute build needs "in 10m", not a look every minute.
- For work that reports by itself, set at most one long fallback.`;

function builtIn(number: number, { name, description, instructions }: typeof CALENDAR): Skill {
  const content = `---\nname: ${name}\ndescription: ${description}\n---\n\n${instructions}\n`;
  return { id: `00000000-0000-4000-8000-00000000000${number}`, ownerId: NOBODY, name, description, content };
}

export const SCHEDULING_SKILL = builtIn(1, {
  name: "scheduling",
  description: DESCRIPTION,
  instructions: SCHEDULING_INSTRUCTIONS,
});

/** They need the web plugin's tools. A stored skill of the same name goes before them. */
export const WEB_SKILLS = [builtIn(3, MORNING_BRIEF), builtIn(2, CALENDAR)];

/** Newest first, as they are listed. */
export const BUILT_IN_SKILLS = [...WEB_SKILLS, SCHEDULING_SKILL];
