import { z } from "zod";
import { invalid } from "@/lib/base/problem";
import { PROJECT_LIMITS } from "@/lib/projects/definitions";
import { tooLarge, writeFile } from "@/lib/projects/files/write";
import { operation } from "../operation";
import { byPath, openProject } from "./input";

export const uploadFile = operation("account", {
  method: "PUT",
  changes: "project",
  path: "/projects/{id}/files",
  summary: "Write a file, with the folders on its way; one that exists is replaced",
})
  .input(byPath.extend({ content: z.string(), encoding: z.enum(["utf8", "base64"]).default("utf8") }))
  .output(z.object({ bytes: z.number() }))
  .handler(async ({ context, input: { id, path, content, encoding } }) => {
    const project = await openProject(context, id);
    if (encoding === "base64" && /[^\w\s+/=-]/.test(content)) throw invalid("content", "This is not base64.");
    const bytes = Buffer.from(content, encoding);
    if (bytes.length > PROJECT_LIMITS.transferBytes)
      throw tooLarge("An upload has", PROJECT_LIMITS.transferBytes);
    return { bytes: await writeFile(project, path, bytes) };
  });
