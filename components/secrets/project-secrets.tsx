import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { Loaded } from "@/components/api/loaded";
import { Section } from "@/components/ui/card";
import { DialogButton } from "@/components/ui/dialog-button";
import { useSecretsOf } from "./secret";
import { SecretDialog } from "./secret-dialog";
import { SecretLine } from "./secret-line";

export function ProjectSecrets({ project }: { project: { id: string; ownerId: string } }): ReactNode {
  const me = useMe();
  const query = useSecretsOf(project.id);
  const add = project.ownerId === me.id && (
    <DialogButton size="sm" dialog={(close) => <SecretDialog projectId={project.id} onClose={close} />}>
      Add secret
    </DialogButton>
  );
  return (
    <Section
      title="Secrets"
      description="Each member chooses which of their jobs and agents get one here."
      action={add}
    >
      <Loaded query={query}>
        {(secrets) =>
          secrets.length > 0 ? (
            <ul aria-label="Secrets" className="divide-y rounded-lg border">
              {secrets.map((secret) => (
                <SecretLine key={secret.id} secret={secret} heading="h3" />
              ))}
            </ul>
          ) : (
            <p className="text-muted-foreground">It has none.</p>
          )
        }
      </Loaded>
    </Section>
  );
}
