import type { ReactNode } from "react";
import { client } from "@/components/api/client";
import { useAction } from "@/components/api/use-action";
import { EditMenu } from "@/components/forms/edit-menu";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog-button";
import { NamedLine } from "@/components/ui/named-line";
import { Notice } from "@/components/ui/notice";
import { Sentence } from "@/components/ui/sentence";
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

export function SecretLine({ secret, heading }: { secret: Secret; heading: "h2" | "h3" }): ReactNode {
  const { id, name, projectName, hosts, jobs, agents, manageable } = secret;
  const uses = [
    jobs.length > 0 && `Jobs: ${namesOf(jobs)}`,
    agents.length > 0 && `Agents: ${namesOf(agents)}`,
  ];
  const open = (close: () => void): ReactNode => <SecretDialog secret={secret} onClose={close} />;
  const action = manageable ? (
    <EditMenu
      name={name}
      edit={open}
      remove={{
        warning:
          "This cannot be undone. Jobs and agents go on without it, and its value is no longer masked.",
        act: () => client.secrets.remove({ id }),
      }}
    />
  ) : (
    <DialogButton size="sm" aria-label={`Use ${name}`} dialog={open}>
      Use
    </DialogButton>
  );
  const badge = (
    <>
      <Badge tone={projectName ? "brand" : "neutral"}>{projectName ? "Project" : "Yours alone"}</Badge>
      {projectName && <bdi className="text-muted-foreground">{projectName}</bdi>}
    </>
  );
  return (
    <NamedLine name={<code>{name}</code>} heading={heading} badge={badge} action={action}>
      <p className="text-muted-foreground">
        <Sentence>{uses.filter(Boolean).join(" · ") || "None of your jobs or agents gets it yet."}</Sentence>
      </p>
      <p className="text-xs text-muted-foreground">
        {hosts.length > 0
          ? `Requests may carry it to ${hosts.join(", ")}.`
          : "For commands and checks alone."}
      </p>
      <Hold secret={secret} />
    </NamedLine>
  );
}
