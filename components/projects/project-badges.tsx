import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Project } from "./project";

export function ProjectBadges({ project: { kind, network } }: { project: Project }): ReactNode {
  return (
    <>
      <Badge tone={kind === "host" ? "warning" : "neutral"}>{kind === "host" ? "Host" : "Managed"}</Badge>
      {network && <Badge tone="warning">Network</Badge>}
    </>
  );
}
