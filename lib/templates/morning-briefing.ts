import { invalid } from "@/lib/base/problem";
import { addressesIn, scheduleAt } from "./answers";
import { time } from "./questions";
import { defineTemplate } from "./template";

export const morningBriefing = defineTemplate({
  title: "Morning briefing",
  description: "The day's events and the news, every morning.",
  needs: ["model", "web"],
  questions: {
    calendars: {
      label: "Calendars",
      kind: "lines",
      optional: true,
      example: "https://example.com/calendar.ics",
      help: "ICS or webcal addresses, one a line. Your calendar's sharing settings give one.",
    },
    feeds: {
      label: "News feeds",
      kind: "lines",
      optional: true,
      example: "example.com/feed",
      help: "One a line. A site's own address will do if its page names its feed.",
    },
    time: time("07:30"),
  },
  job(answers) {
    const sources = [
      ...addressesIn(answers.calendars, "answers.calendars").map((url) => `Calendar: ${url}`),
      ...addressesIn(answers.feeds, "answers.feeds").map((url) => `Feed: ${url}`),
    ];
    if (sources.length === 0) throw invalid("answers.calendars", "Give at least one calendar or feed.");
    return {
      name: "Morning briefing",
      schedule: scheduleAt("daily", answers.time),
      skill: "morning-brief",
      params: sources.join("\n"),
    };
  },
});
