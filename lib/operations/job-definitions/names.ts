import { invalid } from "@/lib/base/problem";
import type { Configuration } from "@/lib/configuration/configuration";
import { ownersVisibleTo, type Actor } from "@/lib/policy/actor";
import { mayDeliverTo } from "@/lib/policy/rights";
import { id as uuid } from "../fields";

/** Ids differ between instances, so a file says things by name wherever the name is plain. */
export class Names {
  constructor(
    private readonly field: string,
    private readonly things: { id: string; name: string }[],
  ) {}

  nameOf(id: string): string {
    const name = this.things.find((thing) => thing.id === id)?.name;
    return name !== undefined && this.called(name).length === 1 ? name : id;
  }

  idOf(given: string): string {
    const [only, another] = this.called(given);
    if (another) throw invalid(this.field, `More than one ${this.field} is named “${given}”. Give its id.`);
    const id = only?.id ?? uuid.safeParse(given).data;
    if (!id) throw invalid(this.field, `There is no ${this.field} “${given}”. Set it up in the app first.`);
    return id;
  }

  private called(name: string): { id: string }[] {
    return this.things.filter((thing) => thing.name.toLowerCase() === name.trim().toLowerCase());
  }
}

export type References = Record<"channel" | "project" | "holidays", Names>;

export function referencesFor(actor: Actor, { channels, projects, holidays }: Configuration): References {
  const visible = ownersVisibleTo(actor);
  return {
    channel: new Names(
      "channel",
      [...channels.values()].filter(
        (channel) => visible.includes(channel.ownerId) || mayDeliverTo(actor, channel),
      ),
    ),
    project: new Names(
      "project",
      [...projects.values()].filter((project) => project.memberIds.includes(actor.id)),
    ),
    holidays: new Names("holiday calendar", [...holidays.values()]),
  };
}
