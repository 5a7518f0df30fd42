"use client";

import { useTheme } from "next-themes";
import type { ReactNode } from "react";
import { Section } from "@/components/ui/card";
import { Segmented } from "@/components/ui/segmented";
import { THEMES } from "./themes";

export function Appearance(): ReactNode {
  const { theme = "system", setTheme } = useTheme();
  return (
    <Section title="Appearance" description="Kept in this browser.">
      <Segmented label="Theme" value={theme} onChange={setTheme} options={THEMES} />
    </Section>
  );
}
