import { CalendarClock } from "lucide-react";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { SlotList } from "./slot-list";
import type { Outlook } from "./use-outlook";

export function PreviewPanel({ preview }: Pick<Outlook, "preview">): ReactNode {
  return (
    <section
      aria-label="Schedule preview"
      className="min-w-0 space-y-3 rounded-lg bg-muted/70 p-4 @xl:row-span-2"
    >
      <p aria-live="polite" className="flex gap-2 font-medium wrap-anywhere">
        <CalendarClock className="mt-0.5 text-brand" />
        {preview?.description ?? "The next slots appear here once the schedule is valid."}
      </p>
      {preview && (
        <>
          {preview.next.length > 0 && <SlotList slots={preview.next} timezone={preview.timezone} />}
          <p className="text-xs text-muted-foreground">Times are in {preview.timezone}.</p>
          {preview.warnings.map((warning) => (
            <Notice key={warning} tone="warning" className="text-xs">
              {warning}
            </Notice>
          ))}
        </>
      )}
    </section>
  );
}
