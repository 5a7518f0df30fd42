/** A calendar file with these events, each given as its lines. */
export function icsOf(...events: string[]): string {
  const bodies = events.map((lines, index) => `BEGIN:VEVENT\nUID:${index}\n${lines}\nEND:VEVENT`);
  const head = ["BEGIN:VCALENDAR", "VERSION:2.0", "X-WR-CALNAME:Public holidays"];
  return [...head, ...bodies, "END:VCALENDAR", ""].join("\n").replaceAll("\n", "\r\n");
}
