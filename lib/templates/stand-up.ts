import { scheduleAt } from "./answers";
import { time } from "./questions";
import { defineTemplate } from "./template";

export const standUp = defineTemplate({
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
