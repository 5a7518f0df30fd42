import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { notFound, Problem } from "@/lib/base/problem";
import { CHAT_RATE } from "@/lib/conversations/definitions";
import { spend } from "@/lib/db/rates.sql";
import { NOBODY } from "@/lib/policy/actor";
import { atMost, id } from "../fields";
import { operation, type OperationContext } from "../operation";
import { messageView, viewMessages } from "./message-view";
import { controlledConversation } from "./view";

const said = z.strictObject({
  id,
  text: atMost("A message", LIMITS.promptChars).trim().min(1, "Write a message."),
});

async function askIn(
  context: OperationContext,
  input: z.infer<typeof said>,
  awaited: boolean,
): Promise<{ id: string; ended: Promise<void> }> {
  const {
    id: conversationId,
    ownerId,
    model,
    projectId,
    agent,
    inRoom,
  } = await controlledConversation(context, input.id);
  const actorId = context.actor.id;
  // What was said here would be part of the next answer there.
  if (inRoom)
    throw new Problem("forbidden", "This is the record of a shared room. Write there, or start a new chat.");
  await spend(context.store.sql, CHAT_RATE, actorId);
  const where = {
    actorId,
    conversationId,
    shared: ownerId === NOBODY,
    inherited: { model, projectId, agent },
  };
  // A process in which nobody chats never loads the models' SDK.
  const { ask } = await import("@/lib/chat/turn");
  return ask(context, {
    place: { ...where, via: "chat", byModel: false },
    text: input.text,
    awaited,
  });
}

// Neither is audited as a whole, which would hold a transaction over the model's call. What its tools change is.

export const sendMessage = operation("account", {
  method: "POST",
  changes: "nothing",
  path: "/conversations/{id}/messages",
  summary: "Say something, and get the assistant's message when it has finished",
})
  .input(said)
  .output(messageView)
  .handler(async ({ context, input }) => {
    const turn = await askIn(context, input, true);
    await turn.ended;
    const rows = await context.store.prisma.Message.where({ id: turn.id }).all();
    const [answer] = await viewMessages(context.store, rows);
    if (!answer) throw notFound("conversation");
    return answer;
  });

export const startTurn = operation("account", {
  method: "POST",
  changes: "nothing",
  path: "/conversations/{id}/turns",
  summary: "Say something without waiting for the answer",
  successStatus: 202,
})
  .input(said)
  .output(z.object({ id: z.string().describe("The id that the answer will have.") }))
  .handler(({ context, input }) => askIn(context, input, false));
