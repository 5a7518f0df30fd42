"use client";

import type { ReactNode } from "react";
import { PageHeader } from "@/components/ui/page-header";
import { InstanceBudget } from "@/components/usage/instance-budget";
import { CurrentSettings } from "./current-settings";
import { HeartbeatSettings } from "./heartbeat-settings";
import { InstanceSettings } from "./instance-settings";
import { NumberSettings } from "./number-settings";

export function GeneralSettings(): ReactNode {
  return (
    <>
      <PageHeader title="General" description="These apply to everyone on this instance, with no restart." />
      <CurrentSettings>
        {(settings) => (
          <>
            <InstanceSettings settings={settings} />
            <InstanceBudget settings={settings} />
            <NumberSettings settings={settings} groups={["budgets"]} />
            <HeartbeatSettings settings={settings} />
            <NumberSettings settings={settings} groups={["retention"]} />
          </>
        )}
      </CurrentSettings>
    </>
  );
}
