import { closeSync, existsSync, readdirSync, readFileSync } from "node:fs";

const INFO = "/proc/self/fdinfo";
const CLOSES_ON_EXEC = 0o2000000;

/** Whatever started Belfry may have left files open, which would pass from child to child and into a sandbox. */
export function closeInheritedDescriptors(): void {
  if (!existsSync(INFO)) return;
  // The listing names its own descriptor, which is closed by now.
  for (const fd of readdirSync(INFO).filter((fd) => Number(fd) > 2 && existsSync(`${INFO}/${fd}`))) {
    const flags = /^flags:\s*(\d+)/m.exec(readFileSync(`${INFO}/${fd}`, "latin1"))?.[1] ?? "0";
    if ((parseInt(flags, 8) & CLOSES_ON_EXEC) === 0) closeSync(Number(fd));
  }
}
