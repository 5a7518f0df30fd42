/** Names and results come from people and models, and must not drive the terminal. */
export function plain(text: string): string {
  return text.replace(/\r\n/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

export function oneLine(text: string, maxChars: number = Infinity): string {
  const line = plain(text).replace(/\s+/g, " ").trim();
  return line.length <= maxChars ? line : `${line.slice(0, maxChars - 1).toWellFormed()}…`;
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}
