import { useState, type ReactNode } from "react";
import { useForm } from "react-hook-form";
import { client, type Outputs } from "@/components/api/client";
import { TextareaField } from "@/components/forms/fields";
import { FormDialog } from "@/components/forms/form-dialog";
import { Button } from "@/components/ui/button";
import { CodeBlock } from "@/components/ui/code-block";
import { Notice } from "@/components/ui/notice";
import { LIMITS } from "@/lib/base/limits";

export type Memory = Outputs["memory"]["get"];

interface MemoryDialogProps {
  jobId: string;
  /** As it is now, which a run may change while the dialog is open. */
  latest: Memory;
  onClose: () => void;
}

export function MemoryDialog({ jobId, latest, onClose }: MemoryDialogProps): ReactNode {
  const [revision, setRevision] = useState(latest.revision);
  const form = useForm({ defaultValues: { text: latest.text } });

  function catchUp(keepMine: boolean): void {
    if (!keepMine) form.reset({ text: latest.text });
    setRevision(latest.revision);
  }

  const choices = (
    <>
      <Button size="sm" onClick={() => catchUp(true)}>
        Keep my text
      </Button>
      <Button size="sm" onClick={() => catchUp(false)}>
        Edit the new note
      </Button>
    </>
  );
  return (
    <FormDialog
      title="Edit memory"
      description="Each run is given this note as data, and may rewrite it."
      submit="Save memory"
      confirmation="The memory is saved."
      form={form}
      save={({ text }) => client.memory.set({ id: jobId, text, revision })}
      onClose={onClose}
    >
      <TextareaField
        name="text"
        label="Note"
        note={`Up to ${LIMITS.memoryChars.toLocaleString("en")} characters`}
      />
      {latest.revision !== revision && (
        <div data-field="revision">
          <Notice tone="warning" title="The note has changed since you opened it" action={choices}>
            <CodeBlock>{latest.text}</CodeBlock>
          </Notice>
        </div>
      )}
    </FormDialog>
  );
}
