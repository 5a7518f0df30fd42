import type { Mask } from "@/lib/secrets/mask";
import type { ReaderClient } from "@/lib/web/reader-places";
import type { Connection } from "@/lib/web/request";
import type { Watch } from "./definitions";

export interface Lookout extends ReaderClient {
  watch: Watch;
  password: string | undefined;
  allowedHosts: string[];
  timeoutSeconds: number;
  /** For text from outside, before it is cut or escaped: after that a secret in it could not be recognised. */
  clean: Mask;
  /** The most characters that one change may take. */
  room: number;
  timezone: string;
  now: number;
}

/** What is there now, for a person who tries a watch out. */
export interface View {
  summary: string;
  /** Markdown. */
  sample: string;
}

/** One kind of watch. Both of its looks throw a WebFailure for what they cannot see. */
export interface Watcher<Seen> {
  first(lookout: Lookout): Promise<View & { seen: Seen }>;
  /** Each change is Markdown in which outside text is inert. They come oldest first. */
  again(lookout: Lookout, seen: Seen): Promise<{ seen: Seen; changes: string[] }>;
  /** The line above a run's changes, unless each says what it is. */
  heading?(watch: Watch): string;
  /** While this many characters are still untold, it does not look again. */
  mostUntold(room: number): number;
}

export function connectionOf({ allowedHosts, ownerId, signal }: Lookout): Connection & ReaderClient {
  return { reach: { private: false, allowedHosts }, ownerId, signal };
}

/** For the kinds whose changes are gone if nobody looks. */
export const LONG_BACKLOG = (): number => 1_000_000;
