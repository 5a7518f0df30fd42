import type { ReactNode } from "react";
import { Bound, type BoundProps } from "./fields";
import { SearchSelect, type SearchSelectProps } from "./search-select";

export function SearchField<Item extends { id: string }>(
  props: BoundProps & Omit<SearchSelectProps<Item>, "value" | "onChange">,
): ReactNode {
  const { source, prompt, none, given, ...labels } = props;
  return (
    <Bound {...labels}>
      {(binding) => <SearchSelect {...binding} {...{ source, prompt, none, given }} />}
    </Bound>
  );
}
