import { removeFile } from "@/lib/projects/files/remove";
import { operation } from "../operation";
import { byPath, openProject } from "./input";

export const deleteFile = operation("account", {
  method: "DELETE",
  changes: "project",
  path: "/projects/{id}/files",
  summary: "Delete a file, a link, or a folder with all that is in it",
  successStatus: 204,
})
  .input(byPath)
  .handler(async ({ context, input }) => removeFile(await openProject(context, input.id), input.path));
