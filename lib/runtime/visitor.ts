import { hasInstanceOwner } from "@/lib/accounts/instance-owner";
import { holderOfPasswordLink, type LinkHolder } from "@/lib/accounts/password-links";
import { lackOf } from "@/lib/policy/rights";
import { callerOf } from "@/lib/surfaces/caller";
import { webServices } from "./services";

/** Decides where a page sends its visitor. The data on a page is guarded by the operations that fetch it. */
export async function currentVisitor(headers: Headers): Promise<"setup" | "signed-out" | "signed-in"> {
  const services = webServices();
  if (await callerOf(services, headers)) return "signed-in";
  return (await hasInstanceOwner(services.store.sql)) ? "signed-out" : "setup";
}

export async function visitorMaySchedule(headers: Headers): Promise<boolean> {
  const caller = await callerOf(webServices(), headers);
  return caller !== null && lackOf(caller, "schedule") === null;
}

/** Whose invitation or password reset the token is, if it still works. */
export function visitorWithLink(token: string): Promise<LinkHolder | undefined> {
  return holderOfPasswordLink(webServices().store.sql, token);
}
