/** One line of outside text that shows as it was written. */
export function inert(line: string): string {
  return line
    .replace(/[\\`*[\]<~]|(?<![\p{L}\d])_|_(?![\p{L}\d])|&(?=#?\w+;)/gu, "\\$&")
    .replace(/^[#>+=|-]|(?<=^\d+)[.)]/, "\\$&");
}

/** Lines of outside text, in a fence that none of them can close. */
export function fenced(language: string, lines: string[]): string {
  const text = lines.join("\n");
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}
