import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import type { KindFieldsProps } from "../values";

/** What to do on the platform. It starts folded once the channel exists. */
export function Steps({
  channel,
  label,
  children,
}: KindFieldsProps & { label: string; children: ReactNode }): ReactNode {
  return (
    <Disclosure label={label} open={!channel}>
      <ol className="list-decimal space-y-1.5 pl-6 text-muted-foreground">{children}</ol>
    </Disclosure>
  );
}
