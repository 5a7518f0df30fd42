export const LIMITS = {
  nameChars: 200,
  promptChars: 100_000,
  scheduleChars: 1_000,
  checkChars: 20_000,
  bodyBytes: 1_048_576,
  fetchedBytes: 5 * 1_048_576,
  addressChars: 4_000,
  selectorChars: 1_000,
  pageRows: 500,
  timeoutSeconds: 86_400,
  passwordMinChars: 8,
  passwordMaxChars: 128,
} as const;
