/** A piece of an answer, in the order in which it came. A tool's `output` is null while it works. */
export type Part =
  | { type: "text"; text: string }
  | {
      type: "tool";
      name: string;
      input: string;
      output: string | null;
      failed: boolean;
      fromOutside?: boolean;
      approvalId?: string;
      waiting?: boolean;
    }
  | { type: "job"; jobId: string; name: string };

export interface Answer {
  parts: Part[];
  /** Why it ends early. */
  error?: string;
  usage?: { model: string; inputTokens: number; outputTokens: number; cost: number | null };
}

/** What a wake-up's message answers. */
export interface Cue {
  /** It read outside content. Kept here, since the message outlives its run. */
  fromOutside?: boolean;
  name: string;
  prompt: string | null;
}

export function textOf(parts: Part[]): string {
  return parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n\n");
}
