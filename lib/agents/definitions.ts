export const TOOL_RULES = ["allow", "ask", "deny"] as const;

export type ToolRule = (typeof TOOL_RULES)[number];

export const AGENT_LIMITS = {
  perOwner: 50,
  instructionChars: 20_000,
  fallbackModels: 5,
  skills: 10,
  toolRules: 500,
} as const;
