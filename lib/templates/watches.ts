import { excerpt } from "@/lib/base/text";
import { mailServerOf, shortAddress } from "./answers";
import { address, NAMED_CHARS } from "./questions";
import { defineTemplate } from "./template";

export const pageWatch = defineTemplate({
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

export const inboxWatch = defineTemplate({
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

export const uptimeWatch = defineTemplate({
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
