import { z } from "zod";
import { matching, optional, serverUrl } from "../fields";

export const ntfyConfig = z.strictObject({
  server: optional(serverUrl).transform((url) => url ?? "https://ntfy.sh"),
  topic: matching(/^[\w-]{1,64}$/, "A topic is 1 to 64 letters, digits, dashes or underscores."),
  token: optional(matching(/^tk_\w{8,}$/, "An ntfy access token starts with tk_.")),
});

export type NtfyConfig = z.infer<typeof ntfyConfig>;
