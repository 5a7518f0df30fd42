import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AlertsPage } from "@/components/alerts/alerts-page";
import { NarrowPage } from "@/components/shell/narrow-page";

export const metadata: Metadata = { title: "Approvals and alerts" };

export default function Page(): ReactNode {
  return (
    <NarrowPage>
      <AlertsPage />
    </NarrowPage>
  );
}
