import type { ReactNode } from "react";
import { AGENT_TABS } from "@/components/shell/destinations";
import { PageHeader } from "@/components/ui/page-header";
import { TabLinks } from "@/components/ui/tab-links";

export function AgentsHeader(props: { description: string; actions: ReactNode }): ReactNode {
  return (
    <>
      <PageHeader title="Agents and skills" {...props} />
      <TabLinks label="Agents and skills" tabs={AGENT_TABS} />
    </>
  );
}
