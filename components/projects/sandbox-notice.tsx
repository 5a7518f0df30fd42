import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { Notice } from "@/components/ui/notice";

export function SandboxNotice(): ReactNode {
  const problem = useQuery(api.projects.sandbox.queryOptions()).data?.problem;
  if (!problem) return null;
  return (
    <Notice tone="warning" title="Checks and commands in managed projects are refused on this server">
      {problem} Files can still be read and written.
    </Notice>
  );
}
