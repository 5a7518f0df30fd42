import { z } from "zod";
import { newId } from "@/lib/base/ids";
import { invalid, Problem } from "@/lib/base/problem";
import { lockNamed } from "@/lib/db/database";
import { countOf } from "@/lib/db/store";
import { demand } from "@/lib/policy/rights";
import { PROJECT_KINDS, PROJECT_LIMITS } from "@/lib/projects/definitions";
import { createManagedFolder } from "@/lib/projects/folder";
import { hostFolderOf } from "@/lib/projects/host-folder";
import { atMost, clearable, name } from "../fields";
import { operation } from "../operation";
import { demandNetwork, network } from "./input";
import { projectView, viewProject, visibleProject } from "./view";

export const createProject = operation("account", {
  method: "POST",
  changes: "project",
  path: "/projects",
  summary: "Create a project, with the caller as its owner and first member",
  successStatus: 201,
})
  .input(
    z.strictObject({
      name,
      kind: z.enum(PROJECT_KINDS).default("managed"),
      path: clearable(atMost("A path", PROJECT_LIMITS.pathChars).trim()).describe(
        "For a host project: a folder on the server.",
      ),
      network,
    }),
  )
  .output(projectView)
  .handler(async ({ context, input }) => {
    const { actor, store } = context;
    if (input.kind === "host") demand(actor, "hostProject", "kind");
    if (input.network) demandNetwork(actor, input.kind);
    if (input.kind === "host" && !input.path)
      throw invalid("path", "A host project needs the path of a folder.");
    if (input.kind === "managed" && input.path) {
      throw invalid(
        "path",
        "Belfry keeps a managed project's folder itself. Leave out the path, or make a host project.",
      );
    }
    const { dataFolder } = await context.configuration.current(store.sql);
    const path = input.path ? await hostFolderOf(input.path, dataFolder) : null;

    await lockNamed(store.sql, `projects of ${actor.id}`);
    if ((await countOf(store.prisma.Project.where({ ownerId: actor.id }))) >= PROJECT_LIMITS.perAccount) {
      throw new Problem(
        "limit-reached",
        `An account owns at most ${PROJECT_LIMITS.perAccount} projects. Remove one first.`,
      );
    }
    const { id } = await store.prisma.Project.create({
      ...input,
      id: newId(),
      path,
      ownerId: actor.id,
      members: (members) => members.create([{ userId: actor.id }]),
    });
    if (input.kind === "managed") await createManagedFolder((await visibleProject(context, id)).folder);
    return viewProject(context, id);
  });
