import { mayRemoveProject } from "@/lib/policy/project-rules";
import { refuseFileError } from "@/lib/projects/files/refusal";
import { removeManagedFolder } from "@/lib/projects/files/remove";
import { byId } from "../fields";
import { operation } from "../operation";
import { demandManagement, visibleProject } from "./view";

export const removeProject = operation("account", {
  method: "DELETE",
  changes: "project",
  path: "/projects/{id}",
  summary: "Remove a project, and a managed one's files; its jobs are kept, and skipped",
  successStatus: 204,
})
  .input(byId)
  .handler(async ({ context, input }) => {
    const project = await visibleProject(context, input.id);
    await demandManagement(context, project, mayRemoveProject);
    // The files go first: should that fail, the project is still there to be removed again.
    if (project.kind === "managed") await removeManagedFolder(project.folder).catch(refuseFileError);
    await context.store.prisma.Project.where({ id: project.id }).deleteAll().firstOrThrow();
  });
