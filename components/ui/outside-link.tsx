import type { ReactNode } from "react";

export function OutsideLink({ href, children }: { href?: string; children?: ReactNode }): ReactNode {
  // react-markdown empties an address with an unsafe scheme.
  if (!href) return children;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer nofollow" className="link">
      {children}
    </a>
  );
}
