import type { Outputs } from "@/components/api/client";

export type FileEntry = Outputs["projectFiles"]["list"]["items"][number];

/** A file or folder, as the operations name it. */
export interface FilePlace {
  id: string;
  path: string;
}

export function inside({ id, path }: FilePlace, name: string): FilePlace {
  return { id, path: path ? `${path}/${name}` : name };
}

export function download({ id, path }: FilePlace): void {
  const link = document.createElement("a");
  link.href = `/api/v1/projects/${id}/files/download?path=${encodeURIComponent(path)}`;
  link.download = "";
  link.click();
}

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(bytes || 1) / 10), 3);
  return `${(bytes / 1024 ** power).toLocaleString("en", { maximumFractionDigits: 1 })} ${["B", "kB", "MB", "GB"][power]}`;
}
