import { randomBytes, randomInt } from "node:crypto";

/** 256 bits, fit for a URL or a header. */
export function randomToken(): string {
  return randomBytes(32).toString("base64url");
}

/** For a person to type. */
export function randomCode(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join("");
}
