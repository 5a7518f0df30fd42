import { STATUS_CODES } from "node:http";

/** As “404 Not Found”. */
export function statusInWords(status: number): string {
  return `${status} ${STATUS_CODES[status] ?? ""}`.trim();
}
