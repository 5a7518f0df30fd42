import { newId } from "@/lib/base/ids";
import { UNTITLED } from "@/lib/conversations/definitions";
import { databaseNow } from "@/lib/db/clock";
import { operation } from "../operation";
import { checkedChoices, conversationInput } from "./input";
import { conversationView, viewConversation } from "./view";

export const createConversation = operation("account", {
  method: "POST",
  changes: "conversation",
  path: "/conversations",
  summary: "Start a chat; with no title, its first message names it",
  successStatus: 201,
})
  .input(conversationInput)
  .output(conversationView)
  .handler(async ({ context, input: { title = UNTITLED, ...given } }) => {
    const { prisma, sql } = context.store;
    const choices = await checkedChoices(context, context.actor.id, given);
    const lastMessageAt = new Date(await databaseNow(sql));
    const data = { id: newId(), ownerId: context.actor.id, title, ...choices, lastMessageAt };
    return viewConversation(context, await prisma.Conversation.create(data));
  });
