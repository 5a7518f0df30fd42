export const OWNER = { email: "owner@example.com", password: "a long passphrase" };

/** What a version answered about the data in the backup of the same name. */
export interface Recording {
  token: string;
  /** By the path that was asked for. */
  answers: Record<string, unknown>;
}
