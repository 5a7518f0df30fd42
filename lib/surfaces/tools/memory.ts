import { Problem } from "@/lib/base/problem";
import { cautionOver } from "../desk/caution";
import { jobAt } from "../desk/desk";
import { JOB_ID } from "./job-parameters";
import type { Tool } from "./tool";

export const cronMemory: Tool = {
  name: "CronMemory",
  description: "Gives a job's memory, the note that its runs keep. With text, replaces it.",
  listing: {
    purpose: "Read or edit a job's memory, in chat",
    except: "An edit is treated like changing the job",
  },
  effect: "alters",
  inputSchema: {
    type: "object",
    properties: {
      id: JOB_ID,
      text: { type: "string", description: "The whole new note. Leave it out to read." },
      // Small models fill in what they do not mean with an empty string, so that cannot be what clears it.
      clear: { type: "boolean", description: "True empties it." },
    },
    required: ["id"],
  },
  async review(desk, { id, text, clear }) {
    const job = await jobAt(desk, String(id));
    if (!text && !clear) return { summary: `Read the memory of the job “${job.name}”`, changesJobs: false };
    return {
      summary: `Replace the memory of the job “${job.name}”`,
      caution: await cautionOver(desk, job, {}),
    };
  },
  async run(desk, { id, text, clear }) {
    const job = await jobAt(desk, String(id));
    const { memory } = desk.operations;
    if (!text && !clear) {
      const { text: note, fromOutside } = await memory.get({ id: job.id });
      return { answer: { name: job.name, memory: note }, fromOutside };
    }
    const caution = !desk.place.ruled && (await cautionOver(desk, job, {}));
    if (caution) throw new Problem("forbidden", `${caution} Ask the person to edit its memory on its page.`);
    const saved = await memory.set({ id: job.id, text: (text || "") as string });
    return { answer: { name: job.name, memory: saved.text }, job };
  },
};
