import { z } from "zod";
import { SECRET_LIMITS } from "@/lib/secrets/limits";
import { atMost, id, name } from "../fields";

const { valueMinChars, valueMaxChars, hosts, bindings } = SECRET_LIMITS;

// A copied value often brings a line end along, or a Windows one in each line.
export const value = atMost("A value", valueMaxChars)
  .overwrite((text) => text.replaceAll("\r\n", "\n").trim())
  .min(valueMinChars, `A value has at least ${valueMinChars} characters. A shorter one could not be masked.`)
  .describe("Sealed at rest, and never shown again.");

const ids = z.array(id).max(bindings, `A secret is bound to at most ${bindings} jobs, and as many agents.`);

export const secretChange = z.strictObject({
  name: name.optional().describe("Of the environment variable, and of {{NAME}} in a request."),
  hosts: z
    .array(atMost("A host", 2_000))
    .max(hosts, `A secret has at most ${hosts} hosts.`)
    .optional()
    .describe("The only hosts that a request may carry it to."),
  jobIds: ids.optional().describe("All of the caller's jobs that get it."),
  agentIds: ids.optional().describe("All the agents that get it, in the caller's own jobs and chats."),
});
