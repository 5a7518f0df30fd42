/**
 * Why something could not be fetched or read, in words for its user. Only `unreachable` says anything about the
 * server's health: `refused` is Belfry's own decision, and `unreadable` is about what it sent.
 */
export class WebFailure extends Error {
  constructor(
    readonly kind: "refused" | "unreachable" | "unreadable",
    message: string,
  ) {
    super(message);
    this.name = "WebFailure";
  }
}

/** By name, since the web build can hold several copies of this module. */
export function isWebFailure(error: unknown): error is WebFailure {
  return error instanceof Error && error.name === "WebFailure";
}
