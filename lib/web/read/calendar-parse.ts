import ICAL from "ical.js";
import { messageOf } from "@/lib/base/problem";
import type { Fetched } from "../download";
import { WebFailure } from "../failure";
import { textOf } from "./decode";

// It then takes a date that is not marked VALUE=DATE, as many programs write them.
ICAL.design.strict = false;

const EVENT = /^BEGIN:VEVENT$[^]*?^END:VEVENT$/gim;

export interface ParsedCalendar {
  calendar: ICAL.Component;
  events: ICAL.Component[];
}

/** Each event is parsed by itself, so that one bad line costs one event and not the calendar. */
export function parseCalendars(fetched: Fetched): { calendars: ParsedCalendar[]; faults: string[] } {
  const source = linesOf(fetched);
  if (!/^BEGIN:VCALENDAR/i.test(source)) {
    throw new WebFailure(
      "unreadable",
      "It is not an ICS calendar. Use the calendar's address in iCal format.",
    );
  }
  const faults: string[] = [];
  const calendars = source.split(/^(?=BEGIN:VCALENDAR$)/im).map((text) => {
    if (!/^END:VCALENDAR$/im.test(text))
      throw new WebFailure("unreadable", "The calendar breaks off before its end.");
    const calendar = ICAL.Component.fromString(text.replace(EVENT, ""));
    const events = (text.match(EVENT) ?? []).flatMap((event) => {
      try {
        // It is not added to its parent, whose children ical.js searches for a zone at every time that it reads.
        return new ICAL.Component(ICAL.parse(event) as unknown[], calendar);
      } catch (error) {
        faults.push(`“${/^SUMMARY[^:\n]*:(.*)/im.exec(event)?.[1] ?? ""}”: ${messageOf(error)}`);
        return [];
      }
    });
    return { calendar, events };
  });
  return { calendars, faults };
}

function linesOf({ bytes, contentType }: Fetched): string {
  // Lines are folded by bytes, often in the middle of a character.
  const unfolded = Buffer.from(
    Buffer.from(bytes)
      .toString("latin1")
      .replace(/\r?\n[ \t]/g, ""),
    "latin1",
  );
  return textOf({ bytes: unfolded, contentType })
    .replace(/\r\n?/g, "\n")
    .replace(/\n[ \t]/g, "")
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .trim();
}
