import type { ReactNode } from "react";
import { paths } from "@/components/shell/paths";
import { PageHeader } from "@/components/ui/page-header";
import { TabLinks } from "@/components/ui/tab-links";

const TABS = [
  { label: "Agents", href: paths.agents },
  { label: "Skills", href: paths.skills },
];

export function AgentsHeader(props: { description: string; actions: ReactNode }): ReactNode {
  return (
    <>
      <PageHeader title="Agents and skills" {...props} />
      <TabLinks label="Agents and skills" tabs={TABS} />
    </>
  );
}
