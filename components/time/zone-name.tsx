import { Fragment, type ReactNode } from "react";

/** A long one wraps after a slash, and not inside its city. */
export function ZoneName({ zone }: { zone: string }): ReactNode {
  return zone.split(/(?<=\/)/).map((part) => (
    <Fragment key={part}>
      {part}
      <wbr />
    </Fragment>
  ));
}
