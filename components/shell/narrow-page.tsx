import type { ReactNode } from "react";

/** A shorter line for forms and prose. It is not centred, so that every page's title is in one place. */
export function NarrowPage({ children }: { children: ReactNode }): ReactNode {
  return <div className="max-w-[52rem] space-y-5">{children}</div>;
}
