"use client";

import { useState, type ReactNode } from "react";
import { useForm } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { client } from "@/components/api/client";
import { ToggleField } from "@/components/forms/fields";
import { FormDialog } from "@/components/forms/form-dialog";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";

export function HoldNotice(): ReactNode {
  const mayRelease = useMe().lacks.releaseInstance === null;
  const [asking, setAsking] = useState(false);
  return (
    <Notice
      tone="warning"
      title="This instance was restored from a backup, and is held"
      action={mayRelease && <Button onClick={() => setAsking(true)}>Release…</Button>}
    >
      No job runs and nothing is sent until {mayRelease ? "you release" : "the instance owner releases"} it.
      {asking && <ReleaseDialog onClose={() => setAsking(false)} />}
    </Notice>
  );
}

function ReleaseDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { catchUp: false } });
  return (
    <FormDialog
      title="Release this instance"
      description="Stop the original first, or both will run every job. Slots that passed since the backup are recorded as missed, and results that were unsent wait in History for Resend."
      submit="Release"
      confirmation="The instance is released."
      form={form}
      save={(values) => client.instance.release(values)}
      onClose={onClose}
    >
      <ToggleField
        name="catchUp"
        label="The original stopped before the backup was made"
        help="It can then have done nothing since, so what is due runs late and what is unsent is sent."
      />
    </FormDialog>
  );
}
