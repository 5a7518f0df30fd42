import { Lock } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Instant } from "@/components/time/instant";
import { Disclosure } from "@/components/ui/disclosure";
import { Sentence } from "@/components/ui/sentence";
import { Changes } from "./changes";
import { wordEntry, type Entry } from "./wording";

const INTERFACE_PHRASES: Partial<Record<Entry["via"], string>> = {
  page: "In the browser",
  rest: "Through the API",
  server: "By a command on the server",
  chat: "In chat",
  mcp: "Over MCP",
  run: "By a scheduled run",
};

export function EntryLine({ entry }: { entry: Entry }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const fields = Object.keys({ ...entry.before, ...entry.after });
  return (
    <li className="space-y-1 px-4 py-3">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4 gap-y-0.5">
        <p className="min-w-0 wrap-anywhere">
          <bdi className="font-semibold">{entry.actorName}</bdi> <Sentence>{wordEntry(entry)}</Sentence>
        </p>
        <p className="text-xs text-muted-foreground max-sm:w-full">
          {INTERFACE_PHRASES[entry.via] ?? `Through ${entry.via}`} · <Instant seconds at={entry.createdAt} />
        </p>
      </div>
      {entry.private && (
        <p className="flex gap-1.5 text-xs text-muted-foreground">
          <Lock className="m-px mt-0.5 size-3.5" />
          Private: its name and contents are not shown to you.
        </p>
      )}
      {fields.length > 0 && (
        <Disclosure
          label="Before and after"
          className="text-xs [&>summary]:text-muted-foreground"
          onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
        >
          {isOpen && <Changes entry={entry} fields={fields} />}
        </Disclosure>
      )}
    </li>
  );
}
