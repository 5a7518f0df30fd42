import { z } from "zod";
import { editFile as replaceText } from "@/lib/projects/files/write";
import { defineTool } from "../define";
import { ON_HOST } from "../exceptions";
import { path } from "./path";
import { changeIn, demandProject, nameOf } from "./project";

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
