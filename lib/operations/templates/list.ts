import { z } from "zod";
import { findModel } from "@/lib/models/provider";
import { TEMPLATE_IDS, TEMPLATES } from "@/lib/templates/catalogue";
import { lacksFor } from "@/lib/templates/fill";
import { viewMe } from "../me/get";
import { operation } from "../operation";
import { pageOf } from "../paging";

const templateView = z.object({
  id: z.enum(TEMPLATE_IDS),
  title: z.string(),
  description: z.string(),
  questions: z.array(
    z.object({
      key: z.string().describe("Its name in “answers”."),
      label: z.string(),
      help: z.string().optional(),
      example: z.string().optional(),
      usual: z.string().optional().describe("Taken when it is not answered."),
      required: z.boolean(),
    }),
  ),
  lacks: z.array(z.string()).describe("What the caller still needs for it, and how to get that."),
});

export const listTemplates = operation("schedule", {
  method: "GET",
  path: "/templates",
  summary: "List the templates, with their questions",
})
  .output(pageOf(templateView))
  .handler(async ({ context }) => {
    const me = await viewMe(context);
    const { providers, settings } = await context.configuration.current(context.store.sql);
    const hasModel = !("missing" in findModel(providers, settings.defaultModel));
    const items = TEMPLATE_IDS.map((id) => ({
      ...TEMPLATES[id],
      id,
      questions: Object.entries(TEMPLATES[id].questions).map(([key, question]) => ({
        ...question,
        key,
        required: !question.optional && !question.usual,
      })),
      lacks: Object.values(lacksFor(TEMPLATES[id], me, hasModel)).filter((lack) => lack !== null),
    }));
    return { items, nextCursor: null };
  });
