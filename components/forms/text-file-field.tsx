import { useState, type ReactNode } from "react";
import { Field, type FieldLabels } from "@/components/ui/field";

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
        <input
          {...control}
          type="file"
          accept={accept}
          onChange={(event) => void read(event.target.files?.[0])}
          className="w-full rounded-lg text-muted-foreground file:mr-3 file:h-8 file:cursor-pointer file:rounded-lg file:border file:border-input file:bg-card file:px-2.5 file:text-xs file:font-medium file:text-foreground"
        />
      )}
    </Field>
  );
}
