import { createInterface } from "node:readline/promises";

export function canAsk(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY;
}

/** Yes, where there is no terminal to ask on. */
export async function agrees(question: string): Promise<boolean> {
  if (!canAsk()) return true;
  using terminal = createInterface({ input: process.stdin, output: process.stderr });
  return /^(y|yes|)$/i.test((await terminal.question(`${question} [Y/n] `)).trim());
}
