import type { Deed } from "@/lib/agent/abilities";
import { withoutThinking } from "@/lib/agent/loop";
import type { CallEntry } from "@/lib/agent/transcript";
import type { Part } from "@/lib/conversations/answer";
import type { ToolResult } from "@/lib/tools/tool";

/** An answer as it grows. */
export class Draft {
  /** Rises with each change. */
  version = 0;
  private readonly all: Part[] = [];
  private writing: { type: "text"; text: string } | null = null;

  /** `clean` makes text from a model or a tool fit to store, and `cleanEnd` follows it for unfinished text. */
  constructor(
    private readonly clean: (text: string) => string,
    private readonly cleanEnd: (text: string) => string,
  ) {}

  /** Continues the model's text. */
  write(text: string): void {
    const part = this.writing ?? this.add({ type: "text", text: "" });
    part.text += text;
    this.writing = part;
    this.version++;
  }

  /** The model's text is whole, so its end need not be held back. */
  finishText(): void {
    this.writing = null;
    this.version++;
  }

  /** Adds a paragraph in Belfry's own words. */
  say(text: string): void {
    this.add({ type: "text", text });
  }

  /** The model's text broke off in mid-sentence, or is still coming. */
  isWriting(): boolean {
    return this.writing !== null;
  }

  /** Shows a call as it now stands. Calls go one at a time, so it is the open one or a new one. */
  showCall({ name, input, output, state, approvalId }: CallEntry, result?: ToolResult): void {
    const last = this.all.at(-1);
    const call =
      last?.type === "tool" && last.output === null
        ? last
        : this.add<Part & { type: "tool" }>({ type: "tool", name, input, output: null, failed: false });
    if (approvalId) call.approvalId = approvalId;
    call.waiting = state === "waiting" || undefined;
    if (result?.fromOutside) call.fromOutside = true;
    if (state !== "started" && state !== "waiting") Object.assign(call, { output, failed: state !== "done" });
    this.version++;
    if (result) this.showEffects(result);
  }

  /** Adds the outcome of a block or a command. */
  report(deed: Deed): void {
    this.say(deed.text);
    this.showEffects(deed);
  }

  parts(): Part[] {
    return this.all.flatMap((part): Part | Part[] => {
      if (part.type === "job") return part;
      if (part.type === "tool") {
        return { ...part, input: this.clean(part.input), output: part.output && this.clean(part.output) };
      }
      const cleaned = this.clean(withoutThinking(part.text));
      const text = (part === this.writing ? this.cleanEnd(cleaned) : cleaned).trim();
      return text ? { type: "text", text } : [];
    });
  }

  private showEffects({ job, notice }: Pick<Deed, "job" | "notice">): void {
    const isShown = this.all.some((part) => part.type === "job" && part.jobId === job?.id);
    if (job && !isShown) this.add({ type: "job", jobId: job.id, name: this.clean(job.name) });
    if (notice) this.say(notice);
  }

  private add<Added extends Part>(part: Added): Added {
    this.all.push(part);
    this.writing = null;
    this.version++;
    return part;
  }
}
