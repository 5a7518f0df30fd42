import type { DueAlert } from "@/lib/alerts/telling.sql";
import { literal, literalLines } from "@/lib/base/markdown";
import { counted, excerpt } from "@/lib/base/text";
import type { Content } from "@/lib/channels/kind";

// One outage can trouble a thousand jobs.
const MOST_APART = 3;

// A request for approval is answered with the code in its body, so more of them come whole.
const MOST_REQUESTS_APART = 10;

const MOST_LISTED = 10;
const BODY_CHARS = 3_000;

export interface Told {
  alert: DueAlert;
  reminder: boolean;
}

/** The messages for what one person is told on one channel at one time. */
export function messagesFor(all: Told[], publicUrl: string): Content[] {
  const requests = all.filter(({ alert }) => alert.kind === "approval").slice(0, MOST_REQUESTS_APART);
  const others = all.filter((told) => !requests.includes(told));
  if (others.length <= MOST_APART) return all.map((told) => whole(told, publicUrl));
  return [summary(others, publicUrl), ...requests.map((told) => whole(told, publicUrl))];
}

function titleOf({ alert, reminder }: Told): string {
  return reminder ? `Reminder: ${alert.title}` : alert.title;
}

function whole(told: Told, publicUrl: string): Content {
  const { kind, body, count, runId } = told.alert;
  const paragraphs = [
    // A request for approval ends with its code.
    literalLines(kind === "approval" ? body : excerpt(body, BODY_CHARS)),
    told.reminder && count > 1 && `It has happened ${counted(count, "time")} in a row.`,
    `${publicUrl}${runId ? `/settings/automation/runs/${runId}` : "/alerts"}`,
  ];
  return { title: titleOf(told), text: paragraphs.filter(Boolean).join("\n\n") };
}

function summary(all: Told[], publicUrl: string): Content {
  const lines = all.slice(0, MOST_LISTED).map((told) => `- ${literal(titleOf(told))}`);
  if (all.length > MOST_LISTED) lines.push(`- and ${(all.length - MOST_LISTED).toLocaleString("en")} more`);
  return {
    title: `${counted(all.length, "alert")} from Belfry`,
    text: `${lines.join("\n")}\n\n${publicUrl}/alerts`,
  };
}
