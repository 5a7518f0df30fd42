export interface Finding {
  check: string;
  state: "ok" | "warning" | "failed" | "skipped";
  detail: string;
  fix?: string;
}

export function ok(check: string, detail: string): Finding {
  return { check, state: "ok", detail };
}

export function skipped(check: string, detail: string): Finding {
  return { check, state: "skipped", detail };
}

export function warning(check: string, detail: string, fix: string): Finding {
  return { check, state: "warning", detail, fix };
}

export function failed(check: string, detail: string, fix?: string): Finding {
  return { check, state: "failed", detail, fix };
}
