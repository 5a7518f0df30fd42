"use client";

import { useId, useState, type ReactNode } from "react";
import { useController, useWatch } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { TextField } from "@/components/forms/fields";
import { useFault } from "@/components/forms/submission";
import type { Job } from "@/components/jobs/job";
import { ZoneField } from "@/components/time/zone-field";
import { Disclosure } from "@/components/ui/disclosure";
import { FieldError } from "@/components/ui/field";
import { Segmented } from "@/components/ui/segmented";
import { BoundFields, CatchUpField } from "./bound-fields";
import { hasBounds } from "./bound-values";
import { ModeFields } from "./mode-fields";
import { MODES, withMode } from "./parts";
import { PreviewPanel } from "./preview-panel";
import { TriggerFields } from "./trigger-fields";
import { useGapLimit } from "./use-gap-limit";
import { useOutlook, type TimingValues } from "./use-outlook";

export function ScheduleBuilder({ saved }: { saved?: Job }): ReactNode {
  const { instanceTimezone, lacks } = useMe();
  const { value: parts, onChange } = useController<TimingValues, "schedule">({ name: "schedule" }).field;
  const values = useWatch() as TimingValues;
  const { preview, fault } = useOutlook(
    { ...values, timezone: values.timezone.trim() || instanceTimezone },
    saved,
  );
  const [opened] = useState(values);
  const faultAt = (field: string): string | undefined => (fault?.field === field ? fault.message : undefined);
  const scheduleFault = useFault("schedule") ?? faultAt("schedule");
  const faultId = useId();
  const gapLimit = useGapLimit();

  return (
    <div data-field="schedule" className="@container space-y-4">
      <Segmented
        label="Kind of schedule"
        value={parts.mode}
        onChange={(mode) => onChange(withMode(parts, mode))}
        options={MODES.map((mode) => ({
          value: mode,
          label: mode,
          disabled: mode === "Advanced" && !!lacks.cron,
        }))}
        className="grid w-full grid-cols-3 *:px-0 @xl:grid-cols-9"
      />
      <div className="space-y-0.5 text-xs text-muted-foreground empty:hidden">
        {lacks.cron && <p>Advanced is not available. {lacks.cron}</p>}
        {gapLimit && <p>{gapLimit.rule}</p>}
      </div>
      <div className="grid gap-x-6 gap-y-4 @xl:grid-cols-2 @xl:grid-rows-[auto_1fr]">
        <div className="flex min-w-0 flex-wrap gap-3">
          {parts.mode === "Trigger" && <TriggerFields saved={saved} />}
          <ModeFields
            parts={parts}
            change={(changed) => onChange({ ...parts, ...changed })}
            faultId={scheduleFault && faultId}
          />
          {scheduleFault && (
            <div id={faultId} className="w-full">
              <FieldError>{scheduleFault}</FieldError>
            </div>
          )}
        </div>
        <PreviewPanel preview={preview} />
        <div className="min-w-0 space-y-4">
          <ZoneField
            name="timezone"
            label="Time zone"
            note="Empty follows the instance"
            placeholder={instanceTimezone}
            error={faultAt("timezone")}
          />
          <TextField
            name="hours"
            label="Active hours"
            note="Optional"
            placeholder="All day"
            help="9-17 is 09:00 to 17:59, and 22-5 runs overnight."
            error={faultAt("hours")}
          />
        </div>
      </div>
      {parts.mode === "Once" ? (
        <Disclosure label="Limits" hint="Whether it may run late" open={!opened.catchUp}>
          <CatchUpField />
        </Disclosure>
      ) : (
        <Disclosure label="Limits" hint="Start, end, dates to skip, number of runs" open={hasBounds(opened)}>
          <BoundFields mode={parts.mode} faultAt={faultAt} />
        </Disclosure>
      )}
      {parts.mode !== "Once" && parts.mode !== "Trigger" && (
        <Disclosure
          label="Triggers"
          hint="Also run after another job, or from a webhook"
          open={opened.webhook || Boolean(opened.after)}
        >
          <TriggerFields saved={saved} />
        </Disclosure>
      )}
    </div>
  );
}
