import { z } from "zod";
import { invalid } from "@/lib/base/problem";
import { isAdmin } from "@/lib/policy/actor";
import { id, name } from "../fields";
import { operation } from "../operation";
import { demandNetwork, network } from "./input";
import { demandManagement, projectView, viewProject, visibleProject } from "./view";

export const updateProject = operation("account", {
  method: "PATCH",
  changes: "project",
  path: "/projects/{id}",
  summary: "Rename a project, give it to another of its members, or allow it the network",
})
  .input(z.strictObject({ id, name: name.optional(), ownerId: id.optional(), network }))
  .output(projectView)
  .handler(async ({ context, input: { id, ...data } }) => {
    const project = await visibleProject(context, id);
    const changes = (field: keyof typeof data): boolean => (data[field] ?? project[field]) !== project[field];
    if (changes("network") && data.network) demandNetwork(context.actor, project.kind);
    if (changes("name") || changes("ownerId") || !isAdmin(context.actor))
      await demandManagement(context, project);
    if (data.ownerId && !project.memberIds.includes(data.ownerId)) {
      throw invalid("ownerId", "A project's owner is one of its members. Add them first.");
    }
    await context.store.prisma.Project.where({ id }).updateAll(data).firstOrThrow();
    return viewProject(context, id);
  });
