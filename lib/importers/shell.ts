/** One word to `sh`, whatever it holds. */
export function shellWord(text: string): string {
  return /^[\w./:@,+-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

export function exported(name: string, value: string): string {
  return `export ${name}=${shellWord(value)}`;
}

export function isVariableName(name: string): boolean {
  return /^[A-Za-z_]\w*$/.test(name);
}
