import { z } from "zod";
import { invalid, Problem } from "@/lib/base/problem";
import { lackOf } from "@/lib/policy/rights";
import { id } from "../fields";
import { operation } from "../operation";
import { newestFirst, pageOf, toPage } from "../paging";
import { activePeople, peopleInput, peopleMatching, personView } from "../users/person";
import { demandManagement, projectView, viewProject, visibleProject } from "./view";

const membership = z.strictObject({ id, userId: id });

export const listCandidates = operation("account", {
  method: "GET",
  path: "/projects/{id}/candidates",
  summary: "The people who can be added to a project",
})
  .input(z.object({ id, ...peopleInput }))
  .output(pageOf(personView))
  .handler(async ({ context, input }) => {
    const project = await visibleProject(context, input.id);
    await demandManagement(context, project);
    const others = activePeople(context.store.prisma).where(({ id }) => id.notIn(project.memberIds));
    return toPage(await newestFirst(peopleMatching(others, input.q), input), input.limit);
  });

export const addMember = operation("account", {
  method: "PUT",
  changes: "project",
  path: "/projects/{id}/members/{userId}",
  summary: "Let someone use a project's files and commands",
})
  .input(membership)
  .output(projectView)
  .handler(async ({ context, input: { id: projectId, userId } }) => {
    const { prisma, sql } = context.store;
    const project = await visibleProject(context, projectId);
    await demandManagement(context, project);
    const person = (await context.configuration.current(sql)).owners.get(userId);
    if (person?.id !== userId) throw invalid("userId", "There is no such account.");
    const lack = lackOf(person, project.kind === "host" ? "hostProject" : "account");
    if (lack) throw invalid("userId", `${person.name} cannot be added. ${lack}`);
    await prisma.ProjectMember.createAndCount([{ projectId, userId }], { onConflict: "skip" });
    return viewProject(context, projectId);
  });

export const removeMember = operation("account", {
  method: "DELETE",
  changes: "project",
  path: "/projects/{id}/members/{userId}",
  summary: "Take someone out of a project, or leave it; their jobs in it are kept, and skipped",
  successStatus: 204,
})
  .input(membership)
  .handler(async ({ context, input: { id: projectId, userId } }) => {
    const project = await visibleProject(context, projectId);
    if (userId !== context.actor.id) await demandManagement(context, project);
    if (userId === project.ownerId) {
      throw new Problem(
        "conflict",
        "A project's owner stays a member. Give the project to someone else first.",
      );
    }
    await context.store.prisma.ProjectMember.where({ projectId, userId }).deleteAndCount();
  });
