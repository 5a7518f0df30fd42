import { counted } from "@/lib/base/text";
import { listFolder, type FileEntry } from "@/lib/projects/files/list";
import { defineTool } from "../define";
import { path } from "./path";
import { demandProject, nameOf } from "./project";

const MOST_LISTED = 300;

export const listFiles = defineTool(
  {
    name: "ListFiles",
    description: "Lists one folder of the project. With no path it lists the project's own folder.",
    purpose: "List files",
  },
  { path: path.optional() },
  ({ path = "." }, context) => {
    const project = demandProject(context);
    return {
      summary: `List ${path} in ${nameOf(project)}`,
      rule: "allow",
      writes: false,
      async perform() {
        const { items } = await listFolder(project, path);
        if (items.length === 0) return { text: "The folder is empty." };
        const rest = items.length > MOST_LISTED ? [`[Only the first ${MOST_LISTED} are listed.]`] : [];
        return { text: [...items.slice(0, MOST_LISTED).map(lineFor), ...rest].join("\n"), fromOutside: true };
      },
    };
  },
);

function lineFor({ name, kind, bytes, modifiedAt }: FileEntry): string {
  if (kind === "folder") return `${name}/`;
  return `${name} (${kind === "file" ? counted(bytes, "byte") : kind}, ${modifiedAt.toISOString().slice(0, 16)}Z)`;
}
