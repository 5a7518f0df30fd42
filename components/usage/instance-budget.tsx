import type { ReactNode } from "react";
import { client } from "@/components/api/client";
import { SavedSection } from "@/components/forms/saved-section";
import type { Settings } from "@/lib/settings/definitions";
import { optionalCap } from "./budget-values";
import { CapField } from "./cap-field";

type Values = Record<"instanceTokensPerMonth" | "instanceCostPerMonth", string>;

function save(typed: Values): Promise<unknown> {
  return client.settings.update(
    Object.fromEntries(Object.entries(typed).map(([key, text]) => [key, optionalCap(key, text)])),
  );
}

export function InstanceBudget({ settings }: { settings: Settings }): ReactNode {
  const defaults = {
    instanceTokensPerMonth: String(settings.instanceTokensPerMonth ?? ""),
    instanceCostPerMonth: String(settings.instanceCostPerMonth ?? ""),
  };
  return (
    <SavedSection
      title="Budget"
      description="For everyone's jobs and chats together. Once it is spent, no model is asked until the 1st."
      defaults={defaults}
      save={save}
    >
      <CapField cap="tokensPerMonth" name="instanceTokensPerMonth" />
      <CapField cap="costPerMonth" name="instanceCostPerMonth" />
    </SavedSection>
  );
}
