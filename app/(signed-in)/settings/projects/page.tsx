import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NarrowPage } from "@/components/shell/narrow-page";
import { ProjectsPage } from "@/components/projects/projects-page";

export const metadata: Metadata = { title: "Projects" };

export default function Page(): ReactNode {
  return (
    <NarrowPage>
      <ProjectsPage />
    </NarrowPage>
  );
}
