import { excerpt } from "@/lib/base/text";
import { scheduleAt } from "./answers";
import { NAMED_CHARS, time } from "./questions";
import { parseRepository } from "./repository";
import { defineTemplate } from "./template";

export const repositoryReport = defineTemplate({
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
