// The child process that `../reader.ts` talks to. It ends when its parent disconnects.
import { serialize } from "node:v8";
import { messageOf } from "@/lib/base/problem";
import { isWebFailure } from "../failure";
import { readCalendar } from "./calendar";
import { textOf } from "./decode";
import { readFeed } from "./feed";
import { diffLines } from "./line-diff";
import { readMail } from "./mail";
import { readPage } from "./page";
import { withinTime } from "./time-limit";

const LONGEST_SECONDS = 20;

// A small page can make a huge text, with many links on one long base address.
const LARGEST_REPORT_BYTES = 16 * 1_048_576;

const READINGS = {
  text: textOf,
  page: readPage,
  feed: readFeed,
  calendar: readCalendar,
  mail: readMail,
  diff: diffLines,
};

export type Readings = typeof READINGS;

export type Order = {
  [Kind in keyof Readings]: { kind: Kind; input: Parameters<Readings[Kind]>[0] };
}[keyof Readings];

export type Report = { value: unknown } | { failure: string };

async function reportOn({ kind, input }: Order): Promise<Report> {
  try {
    // The limit is its own, so that it does not spin on after a parent that was killed.
    const done = withinTime(LONGEST_SECONDS * 1000, () => READINGS[kind](input as never));
    if (!done) return { failure: `Reading it takes more than ${LONGEST_SECONDS} s.` };
    const value = await done.value;
    return serialize(value).length > LARGEST_REPORT_BYTES
      ? { failure: "It holds too much text to be read." }
      : { value };
  } catch (error) {
    if (error instanceof RangeError) return { failure: "Its markup is nested too deeply to be read." };
    return { failure: isWebFailure(error) ? error.message : `It could not be read: ${messageOf(error)}` };
  }
}

process.on("message", (order: Order) => {
  void reportOn(order).then((report) => process.send?.({ report, memoryBytes: process.memoryUsage.rss() }));
});
