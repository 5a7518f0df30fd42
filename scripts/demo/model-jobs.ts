import { stopForCancel, stopForShutdown, stopForTimeout } from "@/lib/runs/stop";
import { call, inTurn, NOTHING_NEW, type Episode, type Sample } from "./sample";
import type { Stage } from "./stage";

export const ASKING_JOB = "Publish the weekly status";
export const CHAT_JOB = "Morning plan";

const NOTES = "- Done: the new sign-up form\n- Next: the invoice export\n- Blocked: the mail quota";
const READ_NOTES = call("ReadFile", { path: "notes/this-week.md" }, NOTES);

const PLANS: [string, ...string[]] = [
  "**Finish the invoice export.**\n\n- Test it with last month's orders\n- Ask again about the mail quota",
  "**Clear the two open tickets.**\n\n- 101: the export is slow\n- 103: a receipt never arrived",
  "**Ship the sign-up form.**\n\n- Check it on a phone\n- Write the release note",
];

const MISHAPS: Record<number, Episode> = {
  4: { status: "failed", reason: "model", error: "The provider is overloaded (529)." },
  9: stopForShutdown().verdict,
  13: stopForCancel().verdict,
  19: stopForTimeout(600).verdict,
};

function triage(ago: number): Episode {
  if (ago % 3 === 2) return NOTHING_NEW;
  const checkOutput = "101,Export is slow,open\n103,No receipt,open";
  if (ago % 3 === 1)
    return { status: "quiet", checkOutput, calls: [call("nothing_to_report", {}, "The run ends quietly.")] };
  const output =
    "| Ticket | Urgency | Why |\n| --- | --- | --- |\n| 103 | High | A customer has paid |\n| 101 | Low | It works, slowly |";
  return { checkOutput, output, calls: [call("SaveMemory", { text: "Reported: 101, 103" }, "Saved.")] };
}

function publishing(site: string, ago: number): Episode {
  const post = call("HttpRequest", { url: `${site}/status`, method: "POST", body: NOTES }, "204 No Content");
  if (ago !== 2) return { output: "The status is published.", calls: [READ_NOTES, post] };
  const error = "Nobody answered its request to use HttpRequest in time, so the call was not made.";
  return { status: "expired", error, calls: [READ_NOTES, { ...post, state: "waiting", output: "" }] };
}

/** These need a provider before they can run. None runs often, since it would then spend real money. */
export function modelJobs({ site, channelId, projectId, holidayCalendarId }: Stage): Sample[] {
  return [
    {
      job: {
        ...{ name: CHAT_JOB, schedule: "daily 07:30", projectId, notifyChannelId: channelId },
        prompt: "Read notes/this-week.md and tell me the one thing to do first today.",
        budget: { tokensPerMonth: 500_000 },
      },
      past: {
        days: 42,
        episode: (ago) => MISHAPS[ago] ?? { output: inTurn(PLANS, ago), calls: [READ_NOTES] },
      },
    },
    {
      job: {
        ...{ name: "Triage open tickets", schedule: "0 9,13,17 * * 1-5", projectId, holidayCalendarId },
        check: "grep ',open' tickets.csv",
        prompt: "Rank the tickets that are not in your memory by urgency, then save their numbers.",
      },
      memory: "Reported: 101, 103",
      past: { days: 35, episode: triage },
    },
    {
      job: {
        ...{ name: ASKING_JOB, schedule: "every 7d", projectId, agent: "Reporter" },
        prompt: `Read notes/this-week.md and POST a summary to ${site}/status.`,
      },
      past: { days: 49, episode: (ago) => publishing(site, ago) },
    },
    {
      job: {
        ...{ name: "Stand-up notes", schedule: "weekdays 09:15", projectId, holidayCalendarId },
        ...{ skill: "stand-up-notes", params: "notes/this-week.md", notifyChannelId: channelId },
      },
      past: { days: 28, episode: () => ({ output: NOTES, calls: [READ_NOTES] }) },
    },
    {
      job: {
        name: "Monthly review",
        schedule: "monthly last 17:00",
        prompt: "Ask me three questions about my month.",
        enabled: false,
      },
    },
    {
      by: "admin",
      job: {
        name: "Security tip",
        schedule: "weekly mon,thu 10:00",

        prompt: "Give the team one short security tip.",
      },
      past: {
        days: 42,
        episode: (ago) => ({
          output: inTurn(
            [
              "Restore one backup this week, to see that it works.",
              "Revoke the tokens that you no longer use.",
            ],
            ago,
          ),
        }),
      },
    },
    {
      by: "member",
      job: {
        name: "Word of the day",
        schedule: "daily 12:00",
        mode: "continue",
        prompt: "Teach me one new Spanish word.",
      },
      past: {
        days: 30,
        episode: (ago) => ({
          output: inTurn(
            ["**campanario**: a bell tower", "**madrugar**: to get up early", "**puntual**: on time"],
            ago,
          ),
        }),
      },
    },
  ];
}
