import { webServices } from "@/lib/runtime/services";
import { answerMetrics } from "@/lib/surfaces/metrics";

export function GET(request: Request): Promise<Response> {
  return answerMetrics(webServices(), request);
}
