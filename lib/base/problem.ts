const STATUS_OF = {
  "invalid-input": 400,
  unauthenticated: 401,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  "too-large": 413,
  "limit-reached": 422,
  "rate-limited": 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ProblemCode = keyof typeof STATUS_OF;

/** A refusal whose message is written for the person who asked, and is safe to show them. */
export class Problem extends Error {
  readonly status: number;

  constructor(
    readonly code: ProblemCode,
    message: string,
    readonly field?: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
    this.name = "Problem";
    this.status = STATUS_OF[code];
  }
}

/** By name, since the web build can hold several copies of this module. */
export function isProblem(error: unknown): error is Problem {
  return error instanceof Error && error.name === "Problem";
}

export function invalid(field: string, message: string): Problem {
  return new Problem("invalid-input", message, field);
}

export function notFound(what: string): Problem {
  return new Problem("not-found", `There is no such ${what}.`);
}

/** All that anyone is told of a fault of Belfry's own. */
export function loggedUnder(reference: string): string {
  return `Belfry met an error. The server's log has it under ${reference}.`;
}

export function messageOf(error: unknown): string {
  // A connection refused on every address of a host has its causes inside, and no message of its own.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
