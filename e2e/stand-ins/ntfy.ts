import type { ScriptedAnswer } from "./loopback";
import { json, startPlatform, type Platform } from "./platform";

export function ntfyError(code: number, error: string): ScriptedAnswer {
  const http = Math.floor(code / 100);
  return json({ code, http, error }, http);
}

/** An ntfy server with attachments off, so that a long message is an error. */
export async function startNtfy(): Promise<Platform & { config: { server: string; topic: string } }> {
  const platform = await startPlatform(({ method, path }) => ({ call: `${method} ${path}` }));

  platform.handlers["POST /"] = platform.posting((body, request) => {
    const [chatId, markup] = [String(body.topic), String(body.message)];
    if (Buffer.byteLength(request.body) > 8192) return { answer: ntfyError(41303, "JSON body too large") };
    if (!/^[\w-]{1,64}$/.test(chatId)) return { answer: ntfyError(40009, "invalid request: topic invalid") };
    if (Buffer.byteLength(markup) >= 4096) {
      return { answer: ntfyError(40014, "invalid request: attachments not allowed") };
    }
    return { answer: json({ event: "message", ...body }), posted: { chatId, markup, pings: [], body } };
  });

  return { ...platform, config: { server: platform.origin, topic: "results" } };
}
