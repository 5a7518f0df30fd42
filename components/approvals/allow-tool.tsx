import type { ReactNode } from "react";
import { toast } from "sonner";
import { agentNamed } from "@/components/agents/agent";
import { client } from "@/components/api/client";
import { ConfirmDialog } from "@/components/forms/confirm-dialog";
import { paths } from "@/components/shell/paths";
import { ButtonLink } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog-button";
import { LIMITS } from "@/lib/base/limits";

/** Sets the rule on the job's agent. A job with none, or with one that others use, gets an agent of its own. */
async function allowFor(jobId: string, tool: string): Promise<void> {
  const job = await client.jobs.get({ id: jobId });
  const { items: agents } = await client.agents.list({ limit: LIMITS.pageRows });
  const agent = agentNamed(agents, job.scope, job.agent);
  if (job.agent && !agent) throw new Error(`Its agent “${job.agent}” is missing. Edit the job first.`);
  const tools = { ...agent?.tools, [tool]: "allow" as const };
  if (agent?.scope === job.scope) return void (await client.agents.update({ id: agent.id, tools }));

  const stem = job.name.slice(0, LIMITS.nameChars - 4);
  let name = stem;
  for (let count = 2; agentNamed(agents, "personal", name); count++) name = `${stem} ${count}`;
  const { instructions, model, fallbackModels, skills } = agent ?? {};
  const own = await client.agents.create({
    name,
    scope: job.scope,
    instructions,
    model,
    fallbackModels,
    skills,
    tools,
  });
  await client.jobs.update({ id: jobId, agent: own.name });
}

/** The two ways out for a job whose request went unanswered. */
export function AllowTool({ jobId, tool }: { jobId: string; tool: string }): ReactNode {
  return (
    <div className="flex flex-wrap gap-2">
      <DialogButton
        size="sm"
        dialog={(close) => (
          <ConfirmDialog
            title={`Always allow ${tool}?`}
            description="Every call of it will be made without asking, whatever its input, even after the model has read outside content. The rule goes on the job's agent, and so holds for whatever else uses that agent. A job with no agent of its own is given one."
            confirm="Always allow"
            act={() =>
              allowFor(jobId, tool).then(() => toast.success(`${tool} is allowed from the next run.`))
            }
            onClose={close}
          />
        )}
      >
        Always allow {tool}
      </DialogButton>
      <ButtonLink size="sm" href={paths.editJob(jobId)}>
        Edit the prompt
      </ButtonLink>
    </div>
  );
}
