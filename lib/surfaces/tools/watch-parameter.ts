import type { JSONSchema7 } from "ai";
import { isObject, parseJson, without } from "@/lib/base/objects";
import { invalid } from "@/lib/base/problem";
import { WATCH_KINDS, wordingOfWatch } from "@/lib/watches/definitions";
import type { Arguments } from "./tool";

/** It has no password, which would stay in the conversation. */
export const WATCH_PARAMETER: JSONSchema7 = {
  type: "object",
  description:
    "Runs the job only when something is new, and gives it the change. For mail set enabled to false: " +
    "the person enters the password on the job's page.",
  properties: {
    kind: {
      type: "string",
      enum: [...WATCH_KINDS, "none"],
      description: `${WATCH_KINDS.map((kind) => `${kind}: ${wordingOfWatch(kind).event}.`).join(" ")} “none” removes it.`,
    },
    url: { type: "string", description: "For mail, the IMAP server." },
    selector: { type: "string", description: "For a page: CSS for the part to watch." },
    username: { type: "string", description: "For mail." },
  },
  required: ["kind"],
};

/** Small models send a nested object as text, and fill in the fields that they do not mean. */
export function withWatch({ watch: given, ...rest }: Arguments): Arguments {
  if (given === undefined) return rest;
  const filled = without(objectOf(given), null, "");
  if (Object.keys(filled).length === 0) return rest;
  const { kind, ...fields } = filled;
  const named = String(kind).trim().toLowerCase();
  return { ...rest, watch: named === "none" ? null : { ...fields, kind: named } };
}

function objectOf(watch: unknown): Arguments {
  if (watch === "" || watch === "none") return { kind: "none" };
  const value = typeof watch === "string" ? parseJson(watch) : watch;
  if (isObject(value)) return value;
  throw invalid("watch", 'A watch is an object, such as {"kind": "page", "url": "https://example.com"}.');
}
