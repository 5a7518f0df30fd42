import { createFinder, type Finder } from "./finder";
import { createEndMask, maskOf, withoutUnfinishedKey, type Mask } from "./mask";
import { looksLikeKey } from "./spellings";

export interface Masking {
  mask: Mask;
  maskEnd: Mask;
}

/** A value that a member may have chosen, and the accounts that can use it. */
export interface HeldValue {
  value: string;
  holderIds: string[];
}

/**
 * Belfry's own keys, and any value that looks like a key, are masked for everyone. Other values are masked
 * only for their holders: else a person could blank a phrase in everybody's results by saving it as a secret,
 * or find another's password by printing guesses.
 */
export class Masks {
  readonly forEveryone: Masking;
  /** Nobody who could print guesses reads the log. */
  readonly forTheLog: Mask;
  private readonly common: Finder;
  private readonly commonValues: string;
  private readonly byHolder = new Map<string, string[]>();

  /** Most changes touch no secret, and then the index of the `earlier` masks still serves. */
  constructor(instanceKeys: string[], held: HeldValue[] = [], earlier?: Masks) {
    const common = [...instanceKeys];
    const others: string[] = [];
    for (const { value, holderIds } of held) {
      (looksLikeKey(value) ? common : others).push(value);
      for (const id of holderIds) {
        this.byHolder.set(id, this.byHolder.get(id) ?? []);
        this.byHolder.get(id)?.push(value);
      }
    }
    this.commonValues = common.join("\0");
    this.common = earlier?.commonValues === this.commonValues ? earlier.common : createFinder(common);
    this.forEveryone = { mask: maskOf([this.common]), maskEnd: withoutUnfinishedKey };
    this.forTheLog = maskOf([this.common, createFinder(others)]);
  }

  /** Null for an account that holds none. */
  forHolder(id: string): Masking | null {
    const values = this.byHolder.get(id);
    if (!values) return null;
    const ownEnd = createEndMask(values);
    return {
      mask: maskOf([this.common, createFinder(values)]),
      maskEnd: (text) => {
        const [ofOwn, ofAnyKey] = [ownEnd(text), withoutUnfinishedKey(text)];
        return ofOwn.length < ofAnyKey.length ? ofOwn : ofAnyKey;
      },
    };
  }
}
