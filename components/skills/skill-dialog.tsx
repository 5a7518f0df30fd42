import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { SharingField } from "@/components/agents/sharing-field";
import { api, client, type Outputs } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { TextareaField } from "@/components/forms/fields";
import { Form } from "@/components/forms/form";
import { TextFileField } from "@/components/forms/text-file-field";
import { FormFooter } from "@/components/forms/submission";
import { Button } from "@/components/ui/button";
import { CodeBlock } from "@/components/ui/code-block";
import { Dialog } from "@/components/ui/dialog";
import { LIMITS } from "@/lib/base/limits";
import type { Skill } from "./skill";

const EXAMPLE = `---
name: weekly-report
description: What it does, and when to use it.
---

The instructions, in Markdown.`;

function SkillForm({ saved, onClose }: { saved?: Outputs["skills"]["get"]; onClose: () => void }): ReactNode {
  const { lacks } = useMe();
  const form = useForm({
    defaultValues: { content: saved?.content ?? "", scope: saved?.scope ?? "personal" },
  });
  return (
    <Form
      form={form}
      save={(values) =>
        saved ? client.skills.update({ id: saved.id, ...values }) : client.skills.create(values)
      }
      onSaved={onClose}
    >
      <TextareaField
        code
        name="content"
        label="SKILL.md"
        placeholder={EXAMPLE}
        style={{ minHeight: "14rem" }}
      />
      <TextFileField
        label="Or upload a file"
        accept=".md,.txt,text/markdown,text/plain"
        mostBytes={LIMITS.bodyBytes}
        onRead={(content) => content !== null && form.setValue("content", content)}
      />
      <SharingField lack={lacks.sharedSkills} />
      <FormFooter submit="Save skill">
        <Button onClick={onClose}>Cancel</Button>
      </FormFooter>
    </Form>
  );
}

function SavedSkill({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  // Never from the cache: saving an old copy would undo a later edit.
  const query = useQuery(api.skills.get.queryOptions({ input: { id }, gcTime: 0 }));
  return (
    <Loaded query={query}>
      {(skill) =>
        skill.manageable ? (
          <SkillForm saved={skill} onClose={onClose} />
        ) : (
          <CodeBlock>{skill.content}</CodeBlock>
        )
      }
    </Loaded>
  );
}

export function SkillDialog({ skill, onClose }: { skill?: Skill; onClose: () => void }): ReactNode {
  const description = !skill
    ? "Its name and description go between two lines of ---, and its instructions follow."
    : skill.manageable
      ? "Jobs find it by its name, and use the new text from their next run."
      : skill.description;
  return (
    <Dialog title={skill?.name ?? "Add a skill"} description={description} onClose={onClose}>
      {skill ? <SavedSkill id={skill.id} onClose={onClose} /> : <SkillForm onClose={onClose} />}
    </Dialog>
  );
}
