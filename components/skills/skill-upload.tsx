import { useState, type ReactNode } from "react";
import { Field } from "@/components/ui/field";
import { FileInput } from "@/components/ui/input";
import { LIMITS } from "@/lib/base/limits";

/** Reads a file into the editor, where it can be looked over before it is saved. */
export function SkillUpload({ onRead }: { onRead: (content: string) => void }): ReactNode {
  const [error, setError] = useState<string>();

  async function read(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > LIMITS.bodyBytes)
      return setError(`${file.name} is over 1 MB. Choose the SKILL.md itself.`);
    try {
      onRead(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
      setError(undefined);
    } catch {
      setError(`${file.name} is not UTF-8 text. Choose the SKILL.md itself, saved as UTF-8.`);
    }
  }

  return (
    <Field label="Or upload a file" error={error}>
      {(control) => (
        <FileInput
          {...control}
          accept=".md,.txt,text/markdown,text/plain"
          onChange={(event) => void read(event.target.files?.[0])}
        />
      )}
    </Field>
  );
}
