import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NarrowPage } from "@/components/shell/narrow-page";
import { AgentsPage } from "@/components/agents/agents-page";

export const metadata: Metadata = { title: "Agents" };

export default function Page(): ReactNode {
  return (
    <NarrowPage>
      <AgentsPage />
    </NarrowPage>
  );
}
