// When a tool that is allowed by default asks all the same, as its listing words it. `rule.ts` decides that.

export const AFTER_OUTSIDE = "Asks after outside content";

export const ON_NEW_HOST = `${AFTER_OUTSIDE}, for an address on a new host that may be of its own making`;

export const ON_HOST = "Asks in a host project";

export const FOR_JOBS = `${AFTER_OUTSIDE}, for a host check, and for a job with a freer agent or secrets`;
