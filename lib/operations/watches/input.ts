import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { listOf } from "@/lib/base/text";
import { WATCH_KINDS } from "@/lib/watches/definitions";
import { atMost, clearable } from "../fields";

const kind = z.enum(WATCH_KINDS, `A watch's kind is ${listOf(WATCH_KINDS, "or")}.`);

export const watchInput = z.strictObject({
  kind,
  url: atMost("A watch's address", LIMITS.watchedAddressChars)
    .trim()
    .min(1, "Give the address to watch.")
    .describe("For mail, the IMAP server, and a folder if not the inbox: imaps://imap.example.com/Folder."),
  selector: clearable(atMost("A selector", LIMITS.selectorChars).trim()).describe(
    "For a page: CSS for the part to watch.",
  ),
  username: clearable(atMost("A user name", 254).trim()).describe("For mail."),
  password: clearable(atMost("A password", 1_000).trim()).describe(
    "For mail. It is never returned, and stays while the server and user name do.",
  ),
});

export const watchView = z.object({
  kind,
  url: z.string(),
  selector: z.string().optional(),
  username: z.string().optional(),
});
