import { byId } from "../fields";
import { operation } from "../operation";
import { projectView, viewProject, visibleProject } from "./view";

export const getProject = operation("account", {
  method: "GET",
  path: "/projects/{id}",
  summary: "Read a project",
})
  .input(byId)
  .output(projectView)
  .handler(async ({ context, input }) => viewProject(context, (await visibleProject(context, input.id)).id));
