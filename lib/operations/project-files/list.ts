import { z } from "zod";
import { FILE_KINDS, PROJECT_LIMITS } from "@/lib/projects/definitions";
import { listFolder } from "@/lib/projects/files/list";
import { id } from "../fields";
import { operation } from "../operation";
import { openProject, path } from "./input";

const entryView = z.object({
  name: z.string(),
  kind: z.enum(FILE_KINDS),
  bytes: z.number(),
  modifiedAt: z.date(),
});

export const listFiles = operation("account", {
  method: "GET",
  path: "/projects/{id}/files",
  summary: "List one folder of a project, its folders first",
})
  .input(z.strictObject({ id, path: path.default("") }))
  .output(
    z.object({
      items: z.array(entryView),
      truncated: z
        .boolean()
        .describe(`It holds more than the ${PROJECT_LIMITS.listedFiles} that are listed.`),
    }),
  )
  .handler(async ({ context, input }) => listFolder(await openProject(context, input.id), input.path));
