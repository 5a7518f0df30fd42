import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useSearchParams } from "next/navigation";
import { Fragment, useState, type ReactNode } from "react";
import { api, POLL } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { refusalOf } from "@/components/api/refusal";
import { paths } from "@/components/shell/paths";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { PROJECT_LIMITS } from "@/lib/projects/definitions";
import type { FileEntry, FilePlace } from "./file";
import { FileLine } from "./file-line";
import { UploadButton } from "./upload-button";

const AT_A_TIME = 100;

function Trail({ folder: { id, path } }: { folder: FilePlace }): ReactNode {
  const names = path.split("/").filter(Boolean);
  if (names.length === 0) return null;
  return (
    <nav aria-label="Folder" className="flex flex-wrap gap-x-1.5 wrap-anywhere">
      {["All files", ...names].map((name, depth) =>
        depth === names.length ? (
          <span dir="auto" key={depth} aria-current="location" className="font-medium">
            {name}
          </span>
        ) : (
          <Fragment key={depth}>
            <Link
              dir="auto"
              href={paths.project(id, names.slice(0, depth).join("/"))}
              scroll={false}
              className="link"
            >
              {name}
            </Link>
            <span aria-hidden>/</span>
          </Fragment>
        ),
      )}
    </nav>
  );
}

function FileList({ folder, items }: { folder: FilePlace; items: FileEntry[] }): ReactNode {
  const [shown, setShown] = useState(AT_A_TIME);
  if (items.length === 0) {
    return (
      <p className="rounded-lg border border-dashed border-input p-6 text-center text-muted-foreground">
        Nothing here yet. Upload a file, or let a job write one.
      </p>
    );
  }
  return (
    <>
      <ul aria-label="Files" className="divide-y border-t">
        {items.slice(0, shown).map((entry) => (
          <FileLine key={entry.name} folder={folder} entry={entry} />
        ))}
      </ul>
      {items.length > shown && <Button onClick={() => setShown(shown + AT_A_TIME)}>Show more</Button>}
    </>
  );
}

export function FileBrowser({ projectId, paused }: { projectId: string; paused: boolean }): ReactNode {
  const folder = { id: projectId, path: useSearchParams().get("folder") ?? "" };
  const query = useQuery(
    api.projectFiles.list.queryOptions({ input: folder, enabled: !paused, refetchInterval: POLL.background }),
  );
  const refusal = query.error && refusalOf(query.error);
  const names = query.data?.items.map(({ name }) => name);
  return (
    <Section title="Files" action={names && <UploadButton folder={folder} taken={names} />}>
      <Trail folder={folder} />
      {refusal?.status === 404 ? (
        <Notice tone="warning">{refusal.message} It may have been deleted.</Notice>
      ) : (
        <Loaded query={query}>
          {({ items }) => <FileList key={folder.path} folder={folder} items={items} />}
        </Loaded>
      )}
      {query.data?.truncated && (
        <Notice tone="info">
          This folder holds more than the {PROJECT_LIMITS.listedFiles.toLocaleString("en")} entries that are
          listed.
        </Notice>
      )}
    </Section>
  );
}
