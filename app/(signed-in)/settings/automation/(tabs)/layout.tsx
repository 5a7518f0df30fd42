import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { AUTOMATION_TABS } from "@/components/shell/destinations";
import { paths } from "@/components/shell/paths";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { TabLinks } from "@/components/ui/tab-links";

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <PageHeader
        title="Automation"
        description="Prompts and messages that run on a schedule."
        actions={
          <>
            <ButtonLink href={paths.importJobs}>Import</ButtonLink>
            <ButtonLink variant="primary" href={paths.newJob}>
              <Plus />
              New job
            </ButtonLink>
          </>
        }
      />
      <TabLinks label="Automation" tabs={AUTOMATION_TABS} />
      {children}
    </>
  );
}
