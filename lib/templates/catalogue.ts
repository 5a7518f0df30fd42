import { invalid } from "@/lib/base/problem";
import { excerpt } from "@/lib/base/text";
import { addressesIn, mailServerOf, scheduleAt, shortAddress } from "./answers";
import { parseRepository } from "./repository";
import { defineTemplate, type Question } from "./template";

const NAMED_CHARS = 100;

function time(usual: string): Question {
  return { label: "Time", kind: "time", usual };
}

const address: Question = { label: "Address", kind: "address", example: "example.com", becomes: "watch.url" };

const morningBriefing = defineTemplate({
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

const pageWatch = defineTemplate({
  title: "Page watch",
  description: "What changed on a web page, checked hourly.",
  needs: [],
  questions: {
    url: address,
    selector: {
      label: "Part of the page",
      kind: "text",
      optional: true,
      example: "#price",
      help: "A CSS selector. Without one, any text on the page counts.",
      becomes: "watch.selector",
    },
  },
  job: ({ url, selector }, every) => ({
    name: `Changes to ${shortAddress(url)}`,
    schedule: every(60),
    message: "The page has changed.",
    watch: { kind: "page", url, selector },
  }),
});

const inboxWatch = defineTemplate({
  title: "Inbox watch",
  description: "A summary of new mail that matters.",
  needs: ["model"],
  questions: {
    email: {
      label: "Email address",
      kind: "text",
      example: "you@example.com",
      help: "Or the mailbox's user name, if that differs.",
      becomes: "watch.username",
    },
    password: {
      label: "App password",
      kind: "password",
      help: "Make one in your mail account's security settings. Mail is left unread.",
      becomes: "watch.password",
    },
    server: {
      label: "IMAP server",
      kind: "address",
      optional: true,
      example: "imap.example.com",
      help: "Not needed for an address at Gmail, iCloud, Fastmail or Yahoo.",
      becomes: "watch.url",
    },
    about: {
      label: "Tell me about",
      kind: "text",
      usual: "Mail that needs a reply or has a deadline",
    },
  },
  job: ({ email, password, server, about }, every) => ({
    name: `Mail for ${excerpt(email, NAMED_CHARS)}`,
    schedule: every(30),
    prompt: [
      `Read the new mail. Tell me only about this: ${about}`,
      "Give one line for each such message, the most urgent first: who wrote, what they want, and by when. If there is none, report nothing.",
    ].join("\n\n"),
    watch: { kind: "mail", url: server || mailServerOf(email), username: email, password },
  }),
});

const standUp = defineTemplate({
  title: "Stand-up message",
  description: "The same words to your team, each weekday.",
  needs: [],
  questions: {
    message: {
      label: "Message",
      kind: "lines",
      usual: "Stand-up time. What did you finish, what is next, and what is in your way?",
      becomes: "message",
    },
    time: time("09:30"),
  },
  job: ({ message, time }) => ({
    name: "Stand-up",
    schedule: scheduleAt("weekdays", time),
    message,
    plain: true,
  }),
});

const uptimeWatch = defineTemplate({
  title: "Uptime watch",
  description: "A message when a site goes down or comes back.",
  needs: [],
  questions: { url: address },
  job: ({ url }, every) => ({
    name: `Uptime of ${shortAddress(url)}`,
    schedule: every(15),
    message: "The site's status has changed.",
    watch: { kind: "uptime", url },
  }),
});

const repositoryReport = defineTemplate({
  title: "Weekly repository report",
  description: "The week in a public repository, each Friday.",
  needs: ["model", "web"],
  questions: {
    repository: {
      label: "Repository",
      kind: "address",
      example: "owner/repo",
      help: "Its address on GitHub, GitLab, Gitea or Forgejo. For GitHub, owner/repo will do.",
    },
    time: time("16:00"),
  },
  job({ repository, time }) {
    const { name, feeds } = parseRepository(repository);
    return {
      name: `The week in ${excerpt(name, NAMED_CHARS)}`,
      schedule: scheduleAt("weekly fri", time),
      prompt: [
        `Report on the past seven days in the repository ${name}. Read each of these with ReadFeed, with a limit of 50:`,
        feeds.join("\n"),
        "Start with one sentence on the week. Then give any releases, and the changes grouped by theme, each with its link. Leave out what is older than seven days, and say so in one line if nothing is newer.",
        "A feed holds only its newest items. If even its oldest is from these seven days, say that the report covers only the time since then. If no feed can be read, report the failure: the repository may be private.",
      ].join("\n\n"),
    };
  },
});

export const TEMPLATES = {
  "morning-briefing": morningBriefing,
  "page-watch": pageWatch,
  "inbox-watch": inboxWatch,
  "stand-up": standUp,
  "uptime-watch": uptimeWatch,
  "repository-report": repositoryReport,
};

export type TemplateId = keyof typeof TEMPLATES;

export const TEMPLATE_IDS = Object.keys(TEMPLATES) as TemplateId[];
