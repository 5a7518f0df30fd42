import { id } from "../fields";
import { operation } from "../operation";
import { conversationInput, knownAgent, refuseUnknownModel, refuseUnusableProject } from "./input";
import { controlledConversation, conversationView, viewConversation } from "./view";

export const updateConversation = operation("account", {
  method: "PATCH",
  changes: "conversation",
  path: "/conversations/{id}",
  summary: "Rename a conversation, or choose its model, project or agent",
})
  .input(conversationInput.extend({ id }))
  .output(conversationView)
  .handler(async ({ context, input: { id, ...data } }) => {
    const { ownerId } = await controlledConversation(context, id);
    await refuseUnusableProject(context, ownerId, data.projectId);
    data.agent = await knownAgent(context, ownerId, data.agent);
    await refuseUnknownModel(context, data.model);
    return viewConversation(context, await context.store.prisma.conversation.update({ where: { id }, data }));
  });
