import { InvalidArgumentError } from "commander";

export function wholeNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError("Give a whole number, 1 or more.");
}
