import { id } from "../fields";
import { operation } from "../operation";
import { checkedChoices, conversationInput } from "./input";
import { controlledConversation, conversationView, viewConversation } from "./view";

export const updateConversation = operation("account", {
  method: "PATCH",
  changes: "conversation",
  path: "/conversations/{id}",
  summary: "Rename a conversation, or choose its model, project or agent",
})
  .input(conversationInput.extend({ id }))
  .output(conversationView)
  .handler(async ({ context, input: { id, title, ...given } }) => {
    const { ownerId } = await controlledConversation(context, id);
    const data = { title, ...(await checkedChoices(context, ownerId, given)) };
    const changed = await context.store.prisma.Conversation.where({ id }).updateAll(data).firstOrThrow();
    return viewConversation(context, changed);
  });
