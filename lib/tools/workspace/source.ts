import { lackInProject } from "@/lib/policy/project-rules";
import { lackOf } from "@/lib/policy/rights";
import type { ToolSource } from "../tool";
import { editFile } from "./edit-file";
import { listFiles } from "./list-files";
import { projectOf } from "./project";
import { readFile } from "./read-file";
import { runCommand } from "./run-command";
import { writeFile } from "./write-file";

export const WORKSPACE_TOOLS = [listFiles, readFile, writeFile, editFile, runCommand];

export const workspaceTools: ToolSource = (context) => {
  const { actor, ownerId } = context;
  return lackInProject(actor, projectOf(context), ownerId) || lackOf(actor, "workspace")
    ? []
    : WORKSPACE_TOOLS;
};
