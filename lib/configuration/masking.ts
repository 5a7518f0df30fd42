import { kindOf, type Channel } from "@/lib/channels/channel";
import { NOBODY } from "@/lib/policy/actor";
import type { Project } from "@/lib/projects/project";
import { Masks, type HeldValue, type Masking } from "@/lib/secrets/masks";
import type { Secret } from "@/lib/secrets/secret";
import type { Configuration } from "./configuration";

interface Holdings {
  secrets: Secret[];
  channels: Channel[];
  mailPasswords: { ownerId: string; password: string }[];
  projects: Map<string, Project>;
}

/** What admins set counts among the instance's keys. What any member can set is held by them. */
export function masksOf(keys: string[], holdings: Holdings, earlier: Masks): Masks {
  const { secrets, channels, mailPasswords, projects } = holdings;
  const instanceKeys = [...keys];
  const held: HeldValue[] = secrets.map(({ value, ownerId, projectId }) => ({
    value,
    holderIds: ownerId ? [ownerId] : (projects.get(projectId ?? "")?.memberIds ?? []),
  }));
  const add = (ownerId: string, value: string): number =>
    ownerId === NOBODY ? instanceKeys.push(value) : held.push({ value, holderIds: [ownerId] });
  for (const { ownerId, password } of mailPasswords) add(ownerId, password);
  for (const channel of channels) {
    for (const value of kindOf(channel).secrets(channel.config)) add(channel.ownerId, value);
  }
  return new Masks(instanceKeys, held, earlier);
}

/** Each owner's view is made once, so that a run pays a look-up for it and no more. */
export function withViews(
  masks: Masks,
  rest: Omit<Configuration, keyof Masking | "maskForEveryone" | "seenBy">,
): Configuration {
  const views = new Map<string, Configuration>();
  const common: Configuration = {
    ...rest,
    ...masks.forEveryone,
    maskForEveryone: masks.forEveryone.mask,
    seenBy(ownerId) {
      const known = views.get(ownerId);
      if (known) return known;
      const own = masks.forHolder(rest.owners.get(ownerId)?.id ?? ownerId);
      const view = own ? { ...common, ...own } : common;
      views.set(ownerId, view);
      return view;
    },
  };
  return common;
}
