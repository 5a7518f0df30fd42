import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ImportForm } from "@/components/imports/import-form";
import { NarrowPage } from "@/components/shell/narrow-page";
import { paths } from "@/components/shell/paths";
import { PageHeader } from "@/components/ui/page-header";

export const metadata: Metadata = { title: "Import jobs" };

export default function Page(): ReactNode {
  return (
    <NarrowPage>
      <PageHeader
        back={{ href: paths.jobs, label: "Jobs" }}
        title="Import jobs"
        description="From Elowen, OpenClaw, Hermes Agent or a crontab. You see the plan first, and the jobs arrive paused."
      />
      <ImportForm />
    </NarrowPage>
  );
}
