import { webServices } from "@/lib/runtime/services";
import { answerWebhook } from "@/lib/surfaces/webhook";

async function answer(request: Request, { params }: RouteContext<"/api/hooks/[token]">): Promise<Response> {
  return answerWebhook(webServices(), request, (await params).token);
}

export { answer as GET, answer as POST };
