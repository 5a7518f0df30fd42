import { BookOpen, Cpu, SquareSlash, TextQuote } from "lucide-react";
import Link from "next/link";
import { useState, type ReactNode } from "react";
import { useController, useFormContext } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { TextareaField, TextField } from "@/components/forms/fields";
import { asksModel, type Job } from "@/components/jobs/job";
import { useModelChoices } from "@/components/models/model-choices";
import { paths } from "@/components/shell/paths";
import { Section } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { WatchFields } from "@/components/watches/watch-fields";
import { SkillFields, SlashField } from "./action-fields";
import { AgentField } from "./agent-field";
import { ProjectFields } from "./project-fields";
import type { JobValues } from "./values";

const ACTIONS = [
  { value: "prompt", label: "Ask a model", icon: <Cpu /> },
  { value: "message", label: "Send a message", icon: <TextQuote /> },
  { value: "skill", label: "Run a skill", icon: <BookOpen /> },
  { value: "slash", label: "Run a command", icon: <SquareSlash /> },
] as const;

function NoModelNotice(): ReactNode {
  const { lacks } = useMe();
  if (useModelChoices()?.length !== 0) return null;
  return (
    <Notice tone="warning">
      No model is set up yet. You can save the job, but its runs fail until{" "}
      {lacks.admin ? (
        "an admin adds a provider"
      ) : (
        <Link href={paths.models} target="_blank" className="font-medium underline underline-offset-2">
          you add a provider
        </Link>
      )}
      .
    </Notice>
  );
}

export function WhatSection({ saved }: { saved?: Job }): ReactNode {
  const { value: action, onChange } = useController<JobValues, "action">({ name: "action" }).field;
  const form = useFormContext<JobValues>();
  const [usesTools] = useState(() => form.getValues(["agent", "projectId", "check"]).some(Boolean));
  return (
    <Section title="What">
      <TextField name="name" label="Name" placeholder="Morning briefing" />
      <Segmented
        label="Action"
        value={action}
        onChange={onChange}
        options={ACTIONS}
        className="max-sm:grid max-sm:w-full max-sm:grid-cols-2"
      />
      {action === "prompt" && (
        <TextareaField
          key="prompt"
          name="prompt"
          label="Prompt"
          placeholder="Say what you want, and when it is not worth reporting."
        />
      )}
      {action === "message" && (
        <TextareaField key="message" name="message" label="Message" help="Sent as it is, with no model." />
      )}
      {action === "skill" && <SkillFields />}
      {action === "slash" && <SlashField />}
      {asksModel(action) && <NoModelNotice />}
      <WatchFields saved={saved} />
      <Disclosure
        label="Tools and files"
        hint={asksModel(action) ? "An agent, a project, a shell check" : "A project, a shell check"}
        open={usesTools}
      >
        {asksModel(action) && <AgentField />}
        <ProjectFields />
      </Disclosure>
    </Section>
  );
}
