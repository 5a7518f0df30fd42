export const SECRET_LIMITS = {
  /** Anything shorter turns up in ordinary text, as do the placeholder keys of local model servers. */
  valueMinChars: 8,
  valueMaxChars: 16_000,
  nameChars: 64,
  hosts: 20,
  bindings: 500,
  perOwner: 200,
} as const;
