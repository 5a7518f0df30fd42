import { z } from "zod";
import { id } from "../fields";
import { operation } from "../operation";
import { newestFirst, pageInput, pageOf, toPage } from "../paging";
import { secretsVisibleTo, secretView, viewSecrets } from "./view";

export const listSecrets = operation("account", {
  method: "GET",
  path: "/secrets",
  summary: "List the caller's secrets and those of their projects, without their values",
})
  .input(z.object({ ...pageInput, projectId: id.optional() }))
  .output(pageOf(secretView))
  .handler(async ({ context, input }) => {
    const { projectId } = input;
    const secrets = secretsVisibleTo(context.store.prisma, context.actor).with(
      (visible) => projectId !== undefined && visible.where({ projectId }),
    );
    const page = toPage(await newestFirst(secrets, input), input.limit);
    return { ...page, items: await viewSecrets(context, page.items) };
  });
