import type { ReactNode } from "react";
import { SelectField } from "@/components/forms/fields";
import { Options } from "@/components/forms/options";

/** The `scope` of an agent or a skill. `lack` is why this person may not share one. */
export function SharingField({ lack }: { lack: string | null }): ReactNode {
  return (
    <SelectField name="scope" label="Who can use it" disabled={Boolean(lack)} help={lack}>
      <Options labels={{ personal: "Only me", instance: "Everyone" }} />
    </SelectField>
  );
}
