import type { ReactNode } from "react";
import type { Job } from "@/components/jobs/job";
import { ScheduleBuilder } from "@/components/schedule/schedule-builder";
import { Section } from "@/components/ui/card";
import { BudgetFields } from "./budget-fields";
import { MoreOptions } from "./more-options";
import { WhatSection } from "./what-section";
import { WhereSection } from "./where-section";

export function JobFields({ saved }: { saved?: Job }): ReactNode {
  return (
    <>
      <WhatSection saved={saved} />
      <Section title="When">
        <ScheduleBuilder saved={saved} />
      </Section>
      <WhereSection />
      <BudgetFields saved={saved} />
      <MoreOptions />
    </>
  );
}
