import { timingSafeEqual } from "node:crypto";
import { randomToken } from "@/lib/base/random";

// Next loads its own copy of this module.
const shared = globalThis as { belfryServerPass?: Buffer };

/** Lets a command on the server act as the instance owner. It is good only with this process, and ends with it. */
export function issueServerPass(): string {
  const pass = `belfry_server_${randomToken()}`;
  shared.belfryServerPass = Buffer.from(pass);
  return pass;
}

export function isServerPass(token: string): boolean {
  const given = Buffer.from(token);
  const pass = shared.belfryServerPass;
  return pass?.length === given.length && timingSafeEqual(pass, given);
}
