import { z } from "zod";
import { invalid } from "@/lib/base/problem";

/** Headers or variables: by name, or as lines of text. */
export const settingsInput = z.union([
  z.string(),
  z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
]);

const KINDS = {
  headers: { name: /^[\w-]+$/, value: /^[\t\x20-\x7e]*$/, example: "Authorization: Bearer …" },
  env: { name: /^[A-Za-z_]\w*$/, value: /^[^\0]*$/, example: "API_KEY=…" },
};

const PLACEHOLDER = /\$\{[^}]*\}|<[A-Za-z][\w -]*>$|\byour[_-]\w*(key|token)/i;

/** No refusal quotes a value, or a line that may be one. */
export function readSettings(
  kind: keyof typeof KINDS,
  given: z.infer<typeof settingsInput> = "",
  field: string = kind,
): Record<string, string> {
  const { name: validName, value: validValue, example } = KINDS[kind];
  const entries = typeof given === "string" ? entriesIn(given) : Object.entries(given);
  return Object.fromEntries(
    entries.map(([name, raw]) => {
      const value = String(raw).trim();
      if (!validName.test(name)) throw invalid(field, `Each needs a name and a value, as in “${example}”.`);
      if (!validValue.test(value)) throw invalid(field, `${name} holds a character that cannot be sent.`);
      if (PLACEHOLDER.test(value)) throw invalid(field, `${name} is still a placeholder. Write its value.`);
      return [name, value];
    }),
  );
}

function entriesIn(text: string): [string, string][] {
  const lines = text.split("\n").map((line) => line.trim());
  return lines
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => {
      const [, name = "", value = ""] = /^(?:export +)?"?([\w-]+)"? *[:=] *(.*)$/.exec(line) ?? [];
      return [name, value.replace(/^(["'])(.*)\1,?$/, "$2")];
    });
}
