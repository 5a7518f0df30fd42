import type { JobInput } from "@/components/jobs/job";
import type { Watch, WatchKind } from "@/lib/watches/definitions";

export interface WatchValues extends Record<"url" | "selector" | "username" | "password", string> {
  kind: WatchKind | "";
}

type WatchInput = Exclude<JobInput["watch"], string | null | undefined>;

export function typedWatch(watch: Watch | null): WatchValues {
  return { kind: "", url: "", selector: "", username: "", password: "", ...watch };
}

/** The form keeps what was typed for every kind, and only the chosen one's is sent. */
export function watchFrom({ kind, url, selector, username, password }: WatchValues): WatchInput | null {
  if (!kind) return null;
  return { kind, url, ...(kind === "page" && { selector }), ...(kind === "mail" && { username, password }) };
}
