import { byId } from "../fields";
import { operation } from "../operation";
import { conversationView, viewConversation, visibleConversation } from "./view";

export const markConversationRead = operation("account", {
  method: "POST",
  changes: "nothing",
  path: "/conversations/{id}/read",
  summary: "Mark a conversation as read",
})
  .input(byId)
  .output(conversationView)
  .handler(async ({ context, input }) => {
    const { id } = await visibleConversation(context, input.id);
    const read = await context.store.prisma.Conversation.where({ id })
      .updateAll({ unread: 0 })
      .firstOrThrow();
    return viewConversation(context, read);
  });
