import { useRouter } from "next/navigation";
import { useEffect, useRef, type ReactNode } from "react";
import { useForm } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { client } from "@/components/api/client";
import { TextareaField, TextField } from "@/components/forms/fields";
import { Form } from "@/components/forms/form";
import { FormRefusal, SubmitButton } from "@/components/forms/submission";
import { ChannelField } from "@/components/jobs/form/where-section";
import { paths } from "@/components/shell/paths";
import { Button } from "@/components/ui/button";
import { ButtonRow } from "@/components/ui/button-row";
import { Section } from "@/components/ui/card";
import { TEMPLATES, type TemplateId } from "@/lib/templates/catalogue";
import { fillTemplate } from "@/lib/templates/fill";
import type { Question, TemplateJob } from "@/lib/templates/template";
import { TemplateLacks } from "./template-lacks";

interface TemplateFormProps {
  id: TemplateId;
  onBack: () => void;
  /** Carries on in the full builder. */
  onCustomise: (job: TemplateJob, notifyChannelId: string) => void;
}

interface Values {
  answers: Record<string, string>;
  notifyChannelId: string;
}

const INPUTS = {
  text: { spellCheck: false, autoCapitalize: "none" },
  address: { spellCheck: false, autoCapitalize: "none", inputMode: "url" },
  time: { type: "time", className: "max-w-40" },
  password: { type: "password", autoComplete: "new-password" },
} as const;

function Answer({ name, question }: { name: string; question: Question }): ReactNode {
  const { timezone, instanceTimezone } = useMe();
  const { label, kind, example, optional } = question;
  const help = kind === "time" ? (timezone ?? instanceTimezone) : question.help;
  const field = { name, label, help, placeholder: example, note: optional ? "Optional" : undefined };
  return kind === "lines" ? <TextareaField {...field} /> : <TextField {...field} {...INPUTS[kind]} />;
}

export function TemplateForm({ id, onBack, onCustomise }: TemplateFormProps): ReactNode {
  const me = useMe();
  const router = useRouter();
  const template = TEMPLATES[id];
  const questions = Object.entries(template.questions);
  const answers = Object.fromEntries(questions.map(([key, { usual = "" }]) => [key, usual]));
  const form = useForm({ defaultValues: { answers, notifyChannelId: "" } });
  const first = `answers.${questions[0]?.[0]}` as const;
  // The button that led here is gone, and the focus with it.
  useEffect(() => form.setFocus(first), [form, first]);
  // Both ways on submit the form, so that a bad answer is shown at its question either way.
  const customises = useRef(false);

  async function save({ answers, notifyChannelId }: Values): Promise<string | void> {
    const isCustomising = customises.current;
    customises.current = false;
    if (isCustomising) return onCustomise(fillTemplate(template, answers, me), notifyChannelId);
    const job = await client.templates.createJob({ template: id, answers, notifyChannelId });
    // Its page then shows at once whether the answers work. The job is saved even if this is refused.
    if (job.watch) await client.jobs.run({ id: job.id }).catch(() => {});
    return job.id;
  }

  return (
    <Form form={form} save={save} onSaved={(jobId) => jobId && router.push(paths.job(jobId))}>
      <Section title={template.title} description={template.description}>
        <TemplateLacks template={template} />
        {questions.map(([key, question]) => (
          <Answer key={key} name={`answers.${key}`} question={question} />
        ))}
        <ChannelField />
      </Section>
      <FormRefusal />
      <ButtonRow>
        <Button variant="ghost" onClick={onBack}>
          Back
        </Button>
        <Button
          onClick={({ currentTarget }) => {
            customises.current = true;
            currentTarget.form?.requestSubmit();
          }}
        >
          Open in the builder
        </Button>
        <SubmitButton>Create job</SubmitButton>
      </ButtonRow>
    </Form>
  );
}
