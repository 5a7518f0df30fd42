import { useQueryStates, type Nullable, type Options, type UseQueryStatesKeysMap, type Values } from "nuqs";
import { useEffect, useRef, useTransition } from "react";

type Change<Parsers extends UseQueryStatesKeysMap> = Partial<Nullable<Values<Parsers>>>;

export type AddressState<Parsers extends UseQueryStatesKeysMap> = [
  Values<Parsers>,
  /** Null clears every key. */
  (change: Change<Parsers> | null) => void,
];

/**
 * State that lives in the address. As Next catches up with one change it writes that address again, over any later
 * change, and nuqs builds on what it finds there. So each change repeats those that Next has not caught up with.
 */
export function useAddressState<Parsers extends UseQueryStatesKeysMap>(
  parsers: Parsers,
  options?: Pick<Options, "history">,
): AddressState<Parsers> {
  const [isBehind, startTransition] = useTransition();
  const [state, setState] = useQueryStates(parsers, { ...options, startTransition });
  const unsettled = useRef<Change<Parsers>>({});

  useEffect(() => {
    if (!isBehind) unsettled.current = {};
  }, [isBehind]);

  function change(changed: Change<Parsers> | null): void {
    const cleared = Object.fromEntries(Object.keys(parsers).map((key) => [key, null]));
    unsettled.current = { ...unsettled.current, ...(changed ?? cleared) };
    void setState(unsettled.current);
  }

  return [state, change];
}
