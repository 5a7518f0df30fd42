import { lackInProject } from "@/lib/policy/project-rules";
import { lackOf } from "@/lib/policy/rights";
import type { ToolSource } from "../tool";
import { projectOf } from "./project";
import { listFiles, readFile } from "./reading";
import { runCommand } from "./run-command";
import { editFile, writeFile } from "./writing";

export const WORKSPACE_TOOLS = [listFiles, readFile, writeFile, editFile, runCommand];

export const workspaceTools: ToolSource = (context) => {
  const { actor, ownerId } = context;
  return lackInProject(actor, projectOf(context), ownerId) || lackOf(actor, "workspace")
    ? []
    : WORKSPACE_TOOLS;
};
