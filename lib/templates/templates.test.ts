import { expect, test } from "vitest";
import { TEMPLATES, type TemplateId } from "./catalogue";
import { fillTemplate, lacksFor, type Answers, type Filler } from "./fill";
import { parseRepository } from "./repository";

const MEMBER: Filler = {
  lacks: { web: null, shortIntervals: "No.", admin: "No." },
  limits: { shortestIntervalMinutes: 15 },
  timezone: null,
  instanceTimezone: "UTC",
};

const fill = (id: TemplateId, answers: Answers, filler = MEMBER) =>
  fillTemplate(TEMPLATES[id], answers, filler);

test.each([
  "acme/app.js",
  "acme/app.js.git",
  "github.com/acme/app.js",
  "<https://github.com/acme/app.js/>",
  "https://github.com/acme/app.js/pull/12/files?w=1#top",
  "git clone https://member:token@github.com/acme/app.js.git",
  "git@github.com:acme/app.js.git",
  "ssh://git@github.com:22/acme/app.js.git",
])("%s is one repository on GitHub", (typed) => {
  expect(parseRepository(typed)).toEqual({
    name: "acme/app.js",
    feeds: ["https://github.com/acme/app.js/commits.atom", "https://github.com/acme/app.js/releases.atom"],
  });
});

test.each([
  ["gitlab.com/acme/team/app.git", "https://gitlab.com/acme/team/app.atom"],
  ["https://gitlab.com/acme/team/wiki/-/merge_requests/3", "https://gitlab.com/acme/team/wiki.atom"],
  ["gitlab.com/acme/team/wiki", "https://gitlab.com/acme/team/wiki.atom"],
  ["git@gitlab.example.com:acme/team/app.git", "https://gitlab.example.com/acme/team/app.atom"],
  ["codeberg.org/acme/wiki/src/branch/main/README.md", "https://codeberg.org/acme/wiki.atom"],
  ["http://example.com:3000/git/acme/app/pulls", "http://example.com:3000/git/acme/app.atom"],
  ["example.com/acme/app.rss", "https://example.com/acme/app.atom"],
])("%s has its activity at %s", (typed, feed) => {
  expect(parseRepository(typed).feeds).toEqual([feed]);
});

test("a briefing takes its addresses as they are pasted", () => {
  const answers = {
    calendars: "webcal://example.com/a.ics, {{WORK}}",
    feeds: "- example.com/feed?tags=a,b\r\n2. <https://example.org/>;https://example.org/,\n",
    time: "6:45 am",
  };
  expect(fill("morning-briefing", answers, { ...MEMBER, timezone: "Asia/Tokyo" })).toMatchObject({
    schedule: "daily 06:45",
    timezone: "Asia/Tokyo",
    params:
      "Calendar: https://example.com/a.ics\nCalendar: {{WORK}}\nFeed: https://example.com/feed?tags=a,b\nFeed: https://example.org/",
  });
});

test("a well-known mail provider's server need not be given", () => {
  expect(fill("inbox-watch", { email: " Member@GMail.com " }).watch?.url).toBe("imap.gmail.com");
});

test("an interval keeps to the instance's limit for members", () => {
  const strict = { ...MEMBER, limits: { shortestIntervalMinutes: 45 } };
  expect(fill("uptime-watch", { url: "www.example.com/" }, strict)).toMatchObject({
    name: "Uptime of example.com",
    schedule: "every 45m",
  });
  expect(fill("page-watch", { url: "example.com" }, strict).schedule).toBe("every 1h");
});

test.each<[TemplateId, Answers, string]>([
  ["morning-briefing", {}, "calendars"],
  ["morning-briefing", { feeds: "the news" }, "feeds"],
  ["morning-briefing", { calendars: "https://member:secret@example.com/a.ics" }, "calendars"],
  ["page-watch", { url: " " }, "url"],
  ["page-watch", { url: "ftp://example.com" }, "url"],
  ["inbox-watch", { email: "member@example.com" }, "server"],
  ["stand-up", { time: "25:00" }, "time"],
  ["stand-up", { text: "Hello" }, "text"],
  ["repository-report", { repository: "github.com/acme" }, "repository"],
])("%s refuses %j at its question", (id, answers, key) => {
  expect(() => fill(id, answers)).toThrow(expect.objectContaining({ field: `answers.${key}` }));
});

test("only a template that needs a model says that there is none", () => {
  expect(lacksFor(TEMPLATES["inbox-watch"], MEMBER, false).model).toMatch(/An admin can add a provider/);
  expect(lacksFor(TEMPLATES["page-watch"], MEMBER, false)).toEqual({ model: null, web: null });
});
