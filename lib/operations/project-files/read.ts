import { z } from "zod";
import { PROJECT_LIMITS } from "@/lib/projects/definitions";
import { readText } from "@/lib/projects/files/read";
import { operation } from "../operation";
import { byPath, openProject } from "./input";

export const readFile = operation("account", {
  method: "GET",
  path: "/projects/{id}/files/text",
  summary: "Read the start of a file as text",
})
  .input(byPath)
  .output(
    z.object({
      text: z.string().nullable().describe("Null if the file is not text."),
      bytes: z.number().describe("Of the whole file."),
      truncated: z.boolean(),
    }),
  )
  .handler(async ({ context, input }) => {
    const project = await openProject(context, input.id);
    const { text, bytes, nextOffset } = await readText(project, input.path, 0, PROJECT_LIMITS.shownBytes);
    const { mask } = (await context.configuration.current(context.store.sql)).seenBy(context.actor.id);
    return { text: text && mask(text), bytes, truncated: nextOffset !== null };
  });
