export const PROJECT_KINDS = ["managed", "host"] as const;

export const FILE_KINDS = ["file", "folder", "link", "other"] as const;

/** Where a sandbox sees its project's folder. */
export const SANDBOX_HOME = "/project";

export const PROJECT_LIMITS = {
  perAccount: 50,
  pathChars: 1_000,
  /** Of a file that is uploaded, or that a tool edits. */
  transferBytes: 10 * 2 ** 20,
  /** Room for that file in base64. */
  uploadBodyBytes: 14 * 2 ** 20,
  shownBytes: 200_000,
  listedFiles: 2_000,
} as const;

export const SANDBOX_LIMITS = {
  memoryMb: 1_024,
  /** Threads count too. */
  processes: 256,
  fileMb: 256,
  outputMb: 16,
  /** Of `/tmp` and of `/dev/shm`, which are held in memory. */
  temporaryMb: 128,
  /** A command that takes disk space is stopped when less than this is left, to spare the database. */
  diskReserveMb: 512,
};

export type SandboxLimits = typeof SANDBOX_LIMITS;
