import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NarrowPage } from "@/components/shell/narrow-page";
import { SecretsPage } from "@/components/secrets/secrets-page";

export const metadata: Metadata = { title: "Secrets" };

export default function Page(): ReactNode {
  return (
    <NarrowPage>
      <SecretsPage />
    </NarrowPage>
  );
}
