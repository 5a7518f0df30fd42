import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { refusalOf } from "@/components/api/refusal";
import { Button } from "@/components/ui/button";
import { ButtonRow } from "@/components/ui/button-row";
import { CodeBlock } from "@/components/ui/code-block";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import { download, formatBytes, type FilePlace } from "./file";

export function FileDialog({
  name,
  place,
  onClose,
}: {
  name: string;
  place: FilePlace;
  onClose: () => void;
}): ReactNode {
  const { data: file, error } = useQuery(api.projectFiles.read.queryOptions({ input: place, gcTime: 0 }));
  const description = file ? `${place.path} · ${formatBytes(file.bytes)}` : place.path;
  return (
    <Dialog title={name} description={description} onClose={onClose}>
      {!file && (error ? <Notice tone="danger">{refusalOf(error).message}</Notice> : <Skeleton />)}
      {file?.text && <CodeBlock>{file.text}</CodeBlock>}
      {file && !file.text && (
        <Notice tone="info">{file.text === null ? "This file is not text." : "This file is empty."}</Notice>
      )}
      {file?.text && file.truncated && (
        <Notice tone="info">This is only its start. Download it for the rest.</Notice>
      )}
      {file && (
        <ButtonRow>
          <Button icon={<Download />} onClick={() => download(place)}>
            Download
          </Button>
        </ButtonRow>
      )}
    </Dialog>
  );
}
