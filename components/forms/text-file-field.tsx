import { useState, type ReactNode } from "react";
import { Field, type FieldLabels } from "@/components/ui/field";
import { FileInput } from "@/components/ui/input";

interface TextFileFieldProps extends FieldLabels {
  accept?: string;
  mostBytes: number;
  /** Given null when no file is chosen, or the chosen one cannot be read. */
  onRead: (content: string | null) => void;
}

/** Reads a file in the browser, so that it can be looked over before anything is saved. */
export function TextFileField({ accept, mostBytes, onRead, ...labels }: TextFileFieldProps): ReactNode {
  const [error, setError] = useState<string>();

  async function contentOf(file: File): Promise<string | null> {
    try {
      if (file.size <= mostBytes)
        return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
      setError(`${file.name} is over the limit of ${mostBytes / 2 ** 20} MB.`);
    } catch {
      setError(`${file.name} is not UTF-8 text. Choose the file itself, saved as UTF-8.`);
    }
    return null;
  }

  async function read(file: File | undefined): Promise<void> {
    setError(undefined);
    onRead(file ? await contentOf(file) : null);
  }

  return (
    <Field {...labels} error={error}>
      {(control) => (
        <FileInput {...control} accept={accept} onChange={(event) => void read(event.target.files?.[0])} />
      )}
    </Field>
  );
}
