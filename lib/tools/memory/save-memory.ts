import type { BuiltIn } from "@/lib/agent/abilities";
import { LIMITS } from "@/lib/base/limits";
import { invalid } from "@/lib/base/problem";
import { counted } from "@/lib/base/text";
import { writeDraft } from "@/lib/jobs/memory.sql";
import { cleaned } from "@/lib/secrets/mask";
import type { Tool } from "../tool";

export const SAVE_MEMORY = {
  name: "SaveMemory",
  description:
    "Replaces this job's memory, a short note that its next runs are given. Keep in it only what they need, such as what you have reported.",
  listing: { purpose: "Rewrite its job's memory, in a run" },
  inputSchema: {
    type: "object",
    properties: {
      text: { type: "string", description: `The whole note, at most ${LIMITS.memoryChars} characters.` },
    },
    required: ["text"],
  },
} satisfies BuiltIn;

export function saveMemoryTool(run: { runId: string; jobId: string }, hasReadOutside: () => boolean): Tool {
  return {
    ...SAVE_MEMORY,
    prepare(input, { database, configuration, ownerId }) {
      const given = (input as { text?: unknown } | null)?.text;
      if (typeof given !== "string") throw invalid("text", "Give the whole note as “text”, a string.");
      const text = cleaned(given, configuration).trim();
      if (text.length > LIMITS.memoryChars) {
        const [length, most] = [text.length, LIMITS.memoryChars].map((chars) => counted(chars, "character"));
        throw invalid("text", `The note has ${length}, and may have ${most}. Shorten it and call again.`);
      }
      return {
        summary: "Replace the job's memory",
        rule: "allow",
        writes: true,
        async perform() {
          const isWritten = await writeDraft(database.sql, {
            ...run,
            ownerId,
            text,
            fromOutside: hasReadOutside(),
          });
          return isWritten
            ? { text: "It is saved once this run ends well." }
            : { text: "The job was removed or handed over.", failed: true };
        },
      };
    },
  };
}
