import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NarrowPage } from "@/components/shell/narrow-page";
import { HolidaysPage } from "@/components/holidays/holidays-page";

export const metadata: Metadata = { title: "Holidays" };

export default function Page(): ReactNode {
  return (
    <NarrowPage>
      <HolidaysPage />
    </NarrowPage>
  );
}
