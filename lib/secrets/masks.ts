import { createFinder, type Finder, type KnownMarks } from "./finder";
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
  /** Handed on from the `earlier` masks, so that one new secret does not cost as much as thousands. */
  private readonly marks: KnownMarks;
  private readonly keyLike = new Set<string>();
  private readonly byHolder = new Map<string, string[]>();

  /** Most changes touch no secret, and then the index of the `earlier` masks still serves. */
  constructor(instanceKeys: string[], held: HeldValue[] = [], earlier?: Masks) {
    const common = [...instanceKeys];
    const others: string[] = [];
    for (const { value, holderIds } of held) {
      const isKey = earlier?.keyLike.has(value) || looksLikeKey(value);
      if (isKey) this.keyLike.add(value);
      (isKey ? common : others).push(value);
      for (const id of holderIds) this.byHolder.getOrInsert(id, []).push(value);
    }
    this.commonValues = common.join("\0");
    const isSame = earlier?.commonValues === this.commonValues;
    this.marks = earlier?.marks ?? new Map<never, never>();
    const stillHeld = new Set([...common, ...others]);
    for (const value of this.marks.keys()) if (!stillHeld.has(value)) this.marks.delete(value);
    this.common = isSame ? earlier.common : createFinder(common, this.marks);
    this.forEveryone = { mask: maskOf([this.common]), maskEnd: withoutUnfinishedKey };
    this.forTheLog = maskOf([this.common, createFinder(others, this.marks)]);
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
