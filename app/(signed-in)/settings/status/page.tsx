import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NarrowPage } from "@/components/shell/narrow-page";
import { Needs } from "@/components/shell/needs";
import { StatusPage } from "@/components/status/status-page";

export const metadata: Metadata = { title: "Status" };

export default function Page(): ReactNode {
  return (
    <NarrowPage>
      <Needs right="admin">
        <StatusPage />
      </Needs>
    </NarrowPage>
  );
}
