export const MCP_LIMITS = {
  nameChars: 32,
  servers: 100,
  tools: 200,
  toolDescriptionChars: 2_000,
  messageBytes: 10 * 1024 * 1024,
  /** A first `npx` or `uvx` start downloads the server. */
  connectSeconds: 60,
  defaultTimeoutSeconds: 60,
  timeoutSeconds: 3_600,
} as const;
