import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ProjectPage } from "@/components/projects/project-page";
import { NarrowPage } from "@/components/shell/narrow-page";

export const metadata: Metadata = { title: "Project" };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  return (
    <NarrowPage>
      <ProjectPage id={id} />
    </NarrowPage>
  );
}
