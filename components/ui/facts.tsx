import type { ReactNode } from "react";

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className="grid grid-cols-[6.5rem_minmax(0,1fr)] gap-x-3 gap-y-2.5">{children}</dl>;
}

/** Left out when it has nothing to say. */
export function Fact({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <>
      <dt className="text-muted-foreground">{label}</dt>
      <dd className="wrap-anywhere">{typeof children === "string" ? <bdi>{children}</bdi> : children}</dd>
    </>
  );
}
