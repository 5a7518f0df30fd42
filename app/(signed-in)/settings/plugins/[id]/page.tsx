import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ServerPage } from "@/components/plugins/server-page";
import { NarrowPage } from "@/components/shell/narrow-page";
import { Needs } from "@/components/shell/needs";

export const metadata: Metadata = { title: "MCP server" };

export default async function Page({ params }: PageProps<"/settings/plugins/[id]">): Promise<ReactNode> {
  const { id } = await params;
  return (
    <NarrowPage>
      <Needs right="admin">
        <ServerPage id={id} />
      </Needs>
    </NarrowPage>
  );
}
