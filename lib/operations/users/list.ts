import { z } from "zod";
import { operation } from "../operation";
import { newestFirst, pageOf, toPage } from "../paging";
import { peopleInput, peopleMatching } from "./person";
import { userView, viewUser, WITH_SIGN_IN } from "./view";

export const listUsers = operation("admin", { method: "GET", path: "/users", summary: "List accounts" })
  .input(z.object(peopleInput))
  .output(pageOf(userView))
  .handler(async ({ context: { store }, input }) => {
    const where = peopleMatching(input.q);
    const users = await store.prisma.user.findMany({ ...newestFirst(where, input), ...WITH_SIGN_IN });
    return toPage(users.map(viewUser), input.limit);
  });
