import { z } from "zod";
import { operation } from "../operation";
import { newestFirst, pageOf, toPage } from "../paging";
import { peopleInput, peopleMatching } from "./person";
import { userView, viewUser, withSignIn } from "./view";

export const listUsers = operation("admin", { method: "GET", path: "/users", summary: "List accounts" })
  .input(z.object(peopleInput))
  .output(pageOf(userView))
  .handler(async ({ context: { store }, input }) => {
    const users = await newestFirst(withSignIn(peopleMatching(store.prisma.User, input.q)), input);
    return toPage(users.map(viewUser), input.limit);
  });
