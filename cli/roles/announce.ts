export interface Addresses {
  publicUrl: string;
  /** Null once the instance has an owner. */
  setupUrl: string | null;
}

export const READY = "Belfry is ready";

export function announce({ publicUrl, setupUrl }: Addresses): void {
  const invitation = setupUrl ? `Create the owner's account at ${setupUrl}\n` : "";
  // One write, so that whoever waits for the first line has the second too.
  process.stdout.write(`${READY} at ${publicUrl}\n${invitation}`);
}
