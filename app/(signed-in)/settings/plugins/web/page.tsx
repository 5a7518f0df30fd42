import type { Metadata } from "next";
import type { ReactNode } from "react";
import { WebSettings } from "@/components/plugins/web-settings";
import { NarrowPage } from "@/components/shell/narrow-page";
import { Needs } from "@/components/shell/needs";

export const metadata: Metadata = { title: "Web settings" };

export default function Page(): ReactNode {
  return (
    <NarrowPage>
      <Needs right="admin">
        <WebSettings />
      </Needs>
    </NarrowPage>
  );
}
