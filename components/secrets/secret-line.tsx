import { useState, type ReactNode } from "react";
import { client } from "@/components/api/client";
import { useAction } from "@/components/api/use-action";
import { ConfirmDialog } from "@/components/forms/confirm-dialog";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { EditMenu } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import type { Secret } from "./secret";
import { SecretDialog } from "./secret-dialog";

const MOST_NAMED = 5;

function namesOf(targets: Secret["jobs"]): string {
  const named = targets.slice(0, MOST_NAMED).map(({ name }) => `“${name}”`);
  return named.join(", ") + (targets.length > MOST_NAMED ? ` and ${targets.length - MOST_NAMED} more` : "");
}

function Hold({ secret: { id, name, jobs, agents } }: { secret: Secret }): ReactNode {
  const resume = useAction(() => client.secrets.resume({ id }), `${name} is in use again.`);
  const held = [...jobs, ...agents].filter((target) => target.held);
  if (held.length === 0) return null;
  const button = (
    <Button size="sm" aria-label={`Resume ${name}`} busy={resume.isPending} onClick={() => resume.mutate()}>
      Resume
    </Button>
  );
  return (
    <Notice tone="warning" title={`On hold for ${namesOf(held)}`} action={button} className="mt-3">
      Somebody else changed a shared agent or skill that is used there. Your alerts say which. Read it first.
    </Notice>
  );
}

export function SecretLine({
  secret,
  heading: Heading,
}: {
  secret: Secret;
  heading: "h2" | "h3";
}): ReactNode {
  const { id, name, projectName, hosts, jobs, agents, manageable } = secret;
  const [dialog, setDialog] = useState<"edit" | "remove">();
  const close = (): void => setDialog(undefined);
  const uses = [
    jobs.length > 0 && `Jobs: ${namesOf(jobs)}`,
    agents.length > 0 && `Agents: ${namesOf(agents)}`,
  ];
  return (
    <li className="p-4 sm:px-5">
      <div className="flex items-start gap-3">
        <div className="min-w-0 grow space-y-0.5 wrap-anywhere">
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <Heading className="font-mono font-semibold">{name}</Heading>
            <Badge tone={projectName ? "brand" : "neutral"}>{projectName ? "Project" : "Yours alone"}</Badge>
            {projectName && <span className="text-muted-foreground">{projectName}</span>}
          </div>
          <p className="text-muted-foreground">
            {uses.filter(Boolean).join(" · ") || "None of your jobs or agents gets it yet."}
          </p>
          <p className="text-xs text-muted-foreground">
            {hosts.length > 0
              ? `Requests may carry it to ${hosts.join(", ")}.`
              : "For commands and checks alone."}
          </p>
        </div>
        {manageable ? (
          <EditMenu name={name} onEdit={() => setDialog("edit")} onRemove={() => setDialog("remove")} />
        ) : (
          <Button size="sm" aria-label={`Use ${name}`} onClick={() => setDialog("edit")}>
            Use
          </Button>
        )}
      </div>
      <Hold secret={secret} />
      {dialog === "edit" && <SecretDialog secret={secret} onClose={close} />}
      {dialog === "remove" && (
        <ConfirmDialog
          title={`Remove ${name}?`}
          description="This cannot be undone. Jobs and agents go on without it, and its value is no longer masked."
          confirm="Remove"
          act={() => client.secrets.remove({ id })}
          onClose={close}
        />
      )}
    </li>
  );
}
