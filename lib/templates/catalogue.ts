import { morningBriefing } from "./morning-briefing";
import { repositoryReport } from "./repository-report";
import { standUp } from "./stand-up";
import { inboxWatch, pageWatch, uptimeWatch } from "./watches";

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
