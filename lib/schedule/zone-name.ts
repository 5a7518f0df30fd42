import { invalid } from "@/lib/base/problem";
import { capitalised } from "@/lib/base/text";
import { boundedCache } from "./bounded-cache";
import { quote, tidy } from "./typed-text";

function byLowerCase(names: string): ReadonlyMap<string, string> {
  return new Map(names.split(" ").map((name) => [name.toLowerCase(), name]));
}

/** IANA's names without a region. Intl also takes abbreviations, and reads BST as Bangladesh. */
const REGIONLESS = byLowerCase(
  "UTC UCT GMT GMT0 GMT+0 GMT-0 Greenwich Universal Zulu CET EET MET WET EST MST HST EST5EDT CST6CDT MST7MDT " +
    "PST8PDT Cuba Egypt Eire GB GB-Eire Hongkong Iceland Iran Israel Jamaica Japan Kwajalein Libya Navajo NZ " +
    "NZ-CHAT Poland Portugal PRC ROC ROK Singapore Turkey W-SU",
);

/** The words of aliases that are not simply capitalised. */
const ODD_WORDS = byLowerCase(
  "US UTC UCT GMT ACT NSW LHI IN ComodRivadavia DeNoronha EasterIsland BajaNorte BajaSur McMurdo DumontDUrville",
);

/** The IANA name in its right case. An alias stays as chosen, though Intl would rename it. */
export const parseZone: (text: string) => string = boundedCache(2048, (typed: string): string => {
  const text = tidy("timezone", typed);
  const lower = text.toLowerCase().replaceAll(" ", "_");
  const known = nameKnownToIntl(lower);
  const name = known && (lower.includes("/") ? inRightCase(lower, known) : REGIONLESS.get(lower));
  if (name) return name;
  const cause = text ? `${quote(text)} is not a known time zone.` : "The time zone is empty.";
  const sameCity = Intl.supportedValuesOf("timeZone").find((zone) =>
    zone.toLowerCase().endsWith(`/${lower}`),
  );
  throw invalid("timezone", `${cause} Use an IANA name such as ${sameCity ?? "Europe/Berlin or UTC"}.`);
});

function nameKnownToIntl(name: string): string | null {
  if (!/^[a-z][\w/+-]*$/.test(name) || name.startsWith("systemv/")) return null;
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return null;
  }
}

function inRightCase(lower: string, known: string): string {
  if (known.toLowerCase() === lower) return known;
  return lower.replace(/[a-z]+/g, (word) => ODD_WORDS.get(word) ?? capitalised(word));
}
