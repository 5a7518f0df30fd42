import type { ZodType } from "zod";
import { invalid } from "@/lib/base/problem";
import { kindOf, type Channel } from "@/lib/channels/channel";
import type { Configuration } from "@/lib/configuration/configuration";
import { scopeOf } from "@/lib/policy/actor";
import { refusalOfIssue } from "../refusal";

type Fields = Record<string, unknown>;

export function fieldsOf(config: unknown, names: string[]): Fields {
  return Object.fromEntries(Object.entries(config ?? {}).filter(([name]) => names.includes(name)));
}

/** The input, with what it leaves out taken from the stored config. A secret never follows a change of server. */
export function parseOver<Input>(
  channel: Pick<Channel, "kind" | "config">,
  schema: ZodType<Input>,
  input: Fields,
): Input {
  const { shownFields, secretFields, serverFields } = kindOf(channel);
  function parse(kept: string[]): Input {
    const { data, error } = schema.safeParse({ ...fieldsOf(channel.config, kept), ...input });
    if (error) throw refusalOfIssue(error.issues[0] as (typeof error.issues)[number], ["config"]);
    return data;
  }
  const parsed = parse([...shownFields, ...secretFields]);
  const stored = (channel.config ?? {}) as Fields;
  const moved = serverFields.some((name) => (parsed as Fields)[name] !== stored[name]);
  return moved ? parse(shownFields) : parsed;
}

export function configFrom(
  channel: Pick<Channel, "id" | "kind" | "config" | "ownerId">,
  input: Fields,
  { channels }: Configuration,
): unknown {
  const kind = kindOf(channel);
  const scope = scopeOf(channel.ownerId);
  if (!kind.scopes.includes(scope)) {
    throw invalid(
      "kind",
      "A bot is added for the instance, by an admin. To hear from it yourself, link your account.",
    );
  }
  const config = kind.configure(parseOver(channel, kind.input, input), channel.config, scope);
  const carrier = kind.carrier?.(config, channels);
  if (carrier && (carrier.channelId === channel.id || !channels.has(carrier.channelId))) {
    throw invalid(
      "config.host",
      "The instance has no mail server to send through. Give one, or ask an admin to add one.",
    );
  }
  return config;
}
