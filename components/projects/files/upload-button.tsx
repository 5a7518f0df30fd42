import { Upload } from "lucide-react";
import { useRef, useState, type ChangeEvent, type ReactNode } from "react";
import { client } from "@/components/api/client";
import { useAction } from "@/components/api/use-action";
import { ConfirmDialog } from "@/components/forms/confirm-dialog";
import { Button } from "@/components/ui/button";
import { Problem } from "@/lib/base/problem";
import { PROJECT_LIMITS } from "@/lib/projects/definitions";
import { formatBytes, inside, type FilePlace } from "./file";

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(",")[1] ?? "");
    reader.onerror = () => reject(new Problem("invalid-input", `${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

export function UploadButton({ folder, taken }: { folder: FilePlace; taken: string[] }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [waiting, setWaiting] = useState<File[]>([]);
  const clashesOf = (files: File[]): string[] =>
    files.map(({ name }) => name).filter((name) => taken.includes(name));

  async function upload(files: File[]): Promise<void> {
    const large = files.find(({ size }) => size > PROJECT_LIMITS.transferBytes);
    if (large) {
      throw new Problem(
        "too-large",
        `${large.name} is over ${formatBytes(PROJECT_LIMITS.transferBytes)}, so nothing was uploaded.`,
      );
    }
    for (const file of files) {
      await client.projectFiles.write({
        ...inside(folder, file.name),
        content: await base64Of(file),
        encoding: "base64",
      });
    }
  }
  const uploading = useAction(upload, "Uploaded.");

  function take({ target }: ChangeEvent<HTMLInputElement>): void {
    const files = [...(target.files ?? [])];
    // So that the same file can be chosen again.
    target.value = "";
    if (clashesOf(files).length > 0) setWaiting(files);
    else if (files.length > 0) uploading.mutate(files);
  }

  return (
    <>
      <input ref={picker} type="file" multiple hidden onChange={take} />
      <Button size="sm" icon={<Upload />} busy={uploading.isPending} onClick={() => picker.current?.click()}>
        Upload
      </Button>
      {waiting.length > 0 && (
        <ConfirmDialog
          title="Replace what is there?"
          description={`This folder already has ${clashesOf(waiting).join(", ")}.`}
          confirm="Replace"
          act={() => upload(waiting)}
          onClose={() => setWaiting([])}
        />
      )}
    </>
  );
}
