"use client";

import { useEffect, useState, type ReactNode } from "react";
import { useForm } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { client, type Inputs } from "@/components/api/client";
import { useAction } from "@/components/api/use-action";
import { SelectField } from "@/components/forms/fields";
import { Form } from "@/components/forms/form";
import { Options } from "@/components/forms/options";
import { FormFooter } from "@/components/forms/submission";
import { TextFileField } from "@/components/forms/text-file-field";
import { paths } from "@/components/shell/paths";
import { ZoneField } from "@/components/time/zone-field";
import { Button, ButtonLink } from "@/components/ui/button";
import { Section } from "@/components/ui/card";
import { countOf } from "@/components/ui/count";
import { Notice } from "@/components/ui/notice";
import { LIMITS } from "@/lib/base/limits";
import { invalid } from "@/lib/base/problem";
import { ImportPlan, type Plan } from "./import-plan";

type Choice = Inputs["imports"]["plan"];

export function ImportForm(): ReactNode {
  const me = useMe();
  const mayKeepInstanceJobs = me.lacks.instanceJobs === null;
  const form = useForm({
    defaultValues: { content: "", timezone: "", scope: mayKeepInstanceJobs ? "" : "personal" },
  });
  const [shown, setShown] = useState<{ plan: Plan; done: boolean }>();
  const create = useAction(async () =>
    setShown({ plan: await client.imports.create(form.getValues()), done: true }),
  );
  // A plan is only ever of what the form holds now.
  useEffect(
    () => form.subscribe({ formState: { values: true }, callback: () => setShown(undefined) }),
    [form],
  );

  function plan(choice: Choice): Promise<Plan> {
    if (!choice.content) throw invalid("content", "Choose a file that has something in it.");
    return client.imports.plan(choice);
  }

  const newJobs = shown?.plan.jobs.filter(({ outcome }) => outcome === "new").length ?? 0;
  return (
    <>
      <Section title="The file">
        <Form form={form} save={plan} onSaved={(planned) => setShown({ plan: planned, done: false })}>
          <TextFileField
            label="File"
            help="A jobs.json, or what “crontab -l” prints. Its format is detected."
            mostBytes={LIMITS.importBytes}
            onRead={(content) => form.setValue("content", content ?? "")}
          />
          <div className="grid gap-4 sm:grid-cols-2">
            <ZoneField
              name="timezone"
              label="Time zone"
              placeholder={me.instanceTimezone}
              help="For the jobs that name none."
            />
            {mayKeepInstanceJobs && (
              <SelectField
                name="scope"
                label="Whose jobs"
                help={`An account has at most ${me.limits.jobsPerAccount} personal jobs.`}
              >
                <Options
                  labels={{ "": "As the file says", personal: "All mine", instance: "All the instance's" }}
                />
              </SelectField>
            )}
          </div>
          {!shown && <FormFooter submit="Show the plan" />}
        </Form>
      </Section>
      {shown?.done && (
        <Notice
          tone="success"
          title={`Imported ${countOf(newJobs, "job")}`}
          action={<ButtonLink href={`${paths.jobs}?status=paused`}>Open the paused jobs</ButtonLink>}
        >
          They are paused. Stop them in the other scheduler before you resume them here.
        </Notice>
      )}
      {shown && (
        <ImportPlan
          plan={shown.plan}
          done={shown.done}
          action={
            !shown.done &&
            newJobs > 0 && (
              <Button autoFocus variant="primary" busy={create.isPending} onClick={() => create.mutate()}>
                Import {countOf(newJobs, "job")}
              </Button>
            )
          }
        />
      )}
    </>
  );
}
