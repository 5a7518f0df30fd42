import type { ReactNode } from "react";

/** Belfry's own words. A name that they quote keeps its own direction, and cannot reorder the words around it. */
export function Sentence({ children }: { children: ReactNode }): ReactNode {
  if (typeof children !== "string") return children;
  return children
    .split(/(?<=“)([^“”]+)(?=”)/)
    .map((part, index) => (index % 2 === 1 ? <bdi key={index}>{part}</bdi> : part));
}
