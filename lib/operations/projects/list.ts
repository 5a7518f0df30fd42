import { z } from "zod";
import { maySeeProject } from "@/lib/policy/project-rules";
import { operation } from "../operation";
import { pageInput, pageOf, positionOf, toPage } from "../paging";
import { projectView, viewProjects } from "./view";

export const listProjects = operation("account", {
  method: "GET",
  path: "/projects",
  summary: "List the caller's projects; an admin sees that the others exist",
})
  .input(z.object(pageInput))
  .output(pageOf(projectView))
  .handler(async ({ context, input }) => {
    const { projects } = await context.configuration.current(context.store.sql);
    const after = positionOf(input.cursor);
    const ids = [...projects.values()]
      .filter((project) => maySeeProject(context.actor, project) && (!after || project.id < after.id))
      .map(({ id }) => id)
      .sort()
      .slice(-input.limit - 1);
    return toPage(await viewProjects(context, ids), input.limit);
  });
