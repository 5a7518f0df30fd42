import { newId } from "@/lib/base/ids";
import { Problem } from "@/lib/base/problem";
import { lockNamed } from "@/lib/db/database";
import { countOf } from "@/lib/db/store";
import { refuseUnknownProject } from "@/lib/projects/project";
import { SECRET_LIMITS } from "@/lib/secrets/limits";
import { secretHostOf, secretNameOf } from "@/lib/secrets/names";
import { clearable, id, name } from "../fields";
import { operation } from "../operation";
import { bind, lockJobs } from "./bind";
import { secretChange, value } from "./input";
import { demandControlOfSecret, secretView, viewSecret } from "./view";

export const createSecret = operation("account", {
  method: "POST",
  changes: "secret",
  path: "/secrets",
  summary: "Add a secret; it reaches only the jobs and agents that it is bound to",
  successStatus: 201,
})
  .input(
    secretChange.extend({
      name,
      value,
      projectId: clearable(id).describe("None makes it the caller's own."),
    }),
  )
  .output(secretView)
  .handler(async ({ context, input }) => {
    const { store, vault, configuration, actor } = context;
    const { projectId = null } = input;
    const { projects } = await configuration.current(store.sql);
    refuseUnknownProject(projects, actor, projectId);
    if (projectId) demandControlOfSecret({ manageable: projects.get(projectId)?.ownerId === actor.id });
    const home = { projectId, ownerId: projectId ? null : actor.id };
    const secret = { ...home, id: newId(), name: secretNameOf(input.name) };
    const hosts = [...new Set(input.hosts?.map(secretHostOf))];

    await lockJobs(context, input.jobIds);
    await lockNamed(store.sql, `secrets of ${projectId ?? actor.id}`);
    if ((await countOf(store.prisma.Secret.where(home))) >= SECRET_LIMITS.perOwner) {
      throw new Problem(
        "limit-reached",
        `A person or a project has at most ${SECRET_LIMITS.perOwner} secrets.`,
      );
    }
    await store.prisma.Secret.create({ ...secret, hosts, sealedValue: vault.seal(input.value) });
    await bind(context, { ...secret, jobs: [], agents: [] }, input);
    return viewSecret(context, secret.id);
  });
