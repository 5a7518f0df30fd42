import { z } from "zod";
import { counted } from "@/lib/base/text";
import { editFile as replaceText, writeFile as writeBytes } from "@/lib/projects/files/write";
import { defineTool } from "../define";
import { ON_HOST } from "../exceptions";
import { changeIn, demandProject, nameOf } from "./project";
import { path } from "./reading";

export const writeFile = defineTool(
  {
    name: "WriteFile",
    description:
      "Writes a file in the project, and makes the folders on its way. It replaces the file unless append is true.",
    purpose: "Write a file",
    except: ON_HOST,
  },
  { path, content: z.string(), append: z.boolean().optional().describe("Adds to the end of the file.") },
  ({ path, content, append }, context) => {
    const project = demandProject(context);
    const bytes = Buffer.from(content);
    return {
      summary: `${append ? "Append" : "Write"} ${counted(bytes.length, "byte")} to ${path} in ${nameOf(project)}`,
      ...changeIn(project),
      perform: async () => ({
        text: `${path} now has ${counted(await writeBytes(project, path, bytes, { append }), "byte")}.`,
      }),
    };
  },
);

export const editFile = defineTool(
  {
    name: "EditFile",
    description: "Replaces one piece of text in a file of the project.",
    purpose: "Edit a file",
    except: ON_HOST,
  },
  {
    path,
    oldText: z.string().min(1).describe("Exactly as it stands in the file, where it must occur once."),
    newText: z.string(),
  },
  ({ path, oldText, newText }, context) => {
    const project = demandProject(context);
    return {
      summary: `Edit ${path} in ${nameOf(project)}`,
      ...changeIn(project),
      async perform() {
        await replaceText(project, path, oldText, newText);
        return { text: `${path} was edited.` };
      },
    };
  },
);
