import { Download, FileQuestion, FileSymlink, FileText, Folder, Trash2 } from "lucide-react";
import Link from "next/link";
import { useState, type ReactNode } from "react";
import { client } from "@/components/api/client";
import { ConfirmDialog } from "@/components/forms/confirm-dialog";
import { paths } from "@/components/shell/paths";
import { RelativeTime } from "@/components/time/instant";
import { Menu, MenuItem } from "@/components/ui/menu";
import { download, formatBytes, inside, type FileEntry, type FilePlace } from "./file";
import { FileDialog } from "./file-dialog";

const ICONS = { folder: Folder, file: FileText, link: FileSymlink, other: FileQuestion };
const NOUNS = { folder: "Folder", link: "Link", other: "Special" };
const NAME = "min-w-0 rounded text-left font-medium wrap-anywhere hover:underline";

export function FileLine({ folder, entry }: { folder: FilePlace; entry: FileEntry }): ReactNode {
  const { name, kind, bytes, modifiedAt } = entry;
  const place = inside(folder, name);
  const [dialog, setDialog] = useState<"view" | "delete">();
  const close = (): void => setDialog(undefined);
  const Icon = ICONS[kind];
  return (
    <li className="flex items-center gap-2.5 py-1.5">
      <Icon className={kind === "folder" ? "text-brand" : "text-muted-foreground"} />
      <div className="flex min-w-0 grow">
        {kind === "folder" ? (
          <Link href={paths.project(place.id, place.path)} prefetch={false} scroll={false} className={NAME}>
            <bdi>{name}</bdi>
          </Link>
        ) : (
          <button type="button" onClick={() => setDialog("view")} className={NAME}>
            <bdi>{name}</bdi>
          </button>
        )}
      </div>
      <span className="shrink-0 text-xs text-muted-foreground tabular-nums">
        {kind === "file" ? formatBytes(bytes) : NOUNS[kind]}
      </span>
      <span className="w-24 shrink-0 text-right text-xs text-muted-foreground max-sm:hidden">
        <RelativeTime at={modifiedAt} />
      </span>
      <Menu label={`Actions for ${name}`}>
        {kind === "file" && (
          <MenuItem icon={<Download />} onSelect={() => download(place)}>
            Download
          </MenuItem>
        )}
        <MenuItem danger icon={<Trash2 />} onSelect={() => setDialog("delete")}>
          Delete
        </MenuItem>
      </Menu>
      {dialog === "view" && <FileDialog name={name} place={place} onClose={close} />}
      {dialog === "delete" && (
        <ConfirmDialog
          title={`Delete ${name}?`}
          description={`${kind === "folder" ? "All that is in it goes too. " : ""}This cannot be undone.`}
          confirm="Delete"
          act={() => client.projectFiles.remove(place)}
          onClose={close}
        />
      )}
    </li>
  );
}
