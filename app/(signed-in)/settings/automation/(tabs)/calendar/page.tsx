import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CalendarPage } from "@/components/calendar/calendar-page";

export const metadata: Metadata = { title: "Calendar" };

export default function Page(): ReactNode {
  return <CalendarPage />;
}
