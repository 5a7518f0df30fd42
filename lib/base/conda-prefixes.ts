import { homedir } from "node:os";
import path from "node:path";

/** Where micromamba puts programs. Root's are outside its home, since they run as another user. */
export function condaPrefixes(): string {
  return process.getuid?.() === 0
    ? "/opt/belfry-programs"
    : path.join(homedir(), ".cache", "belfry", "programs");
}
