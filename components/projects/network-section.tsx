import { useState, type ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { client } from "@/components/api/client";
import { useAction } from "@/components/api/use-action";
import { ConfirmDialog } from "@/components/forms/confirm-dialog";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import type { Project } from "./project";

export function NetworkSection({ project: { id, network, manageable } }: { project: Project }): ReactNode {
  const lack = useMe().lacks.projectNetwork;
  const [asking, setAsking] = useState(false);
  const closing = useAction(() => client.projects.update({ id, network: false }), "The network is closed.");
  const action = (
    <Button
      size="sm"
      busy={closing.isPending}
      disabled={Boolean(lack) && !(network && manageable)}
      onClick={() => (network ? closing.mutate() : setAsking(true))}
    >
      {network ? "Close network" : "Allow network"}
    </Button>
  );
  const description = network
    ? "Its commands reach all that the server reaches, the server's own ports and private network included."
    : `Its commands reach no other machine, and no port of this one. ${lack ?? ""}`;
  return (
    <Section title="Network" description={description} action={action}>
      {asking && (
        <ConfirmDialog
          title="Allow this project the network?"
          description="It holds for every member, present or added later, and for commands that a model writes without asking."
          confirm="Allow"
          act={() => client.projects.update({ id, network: true })}
          onClose={() => setAsking(false)}
        >
          <Notice tone="warning" title="This is the server's whole network, not only the internet">
            Commands can reach what listens on localhost, such as Belfry, its database or a local model, and
            your private network and a cloud's metadata service. Whatever needs no password there is open to
            them. They can also send the project's files and secrets anywhere.
          </Notice>
        </ConfirmDialog>
      )}
    </Section>
  );
}
