import { z } from "zod";
import { CHANNEL_KINDS } from "@/lib/channels/kinds";
import { SCOPES } from "@/lib/policy/actor";
import { operation } from "../operation";
import { pageOf } from "../paging";
import { channelKind } from "./view";

const kindView = z.object({
  kind: channelKind,
  scopes: z.array(z.enum(SCOPES)),
  fields: z.array(
    z.object({
      name: z.string(),
      label: z.string(),
      help: z.string().nullable(),
      required: z.boolean(),
      secret: z.boolean().describe("It is never shown again."),
    }),
  ),
});

export const listChannelKinds = operation("account", {
  method: "GET",
  path: "/channel-kinds",
  summary: "List the kinds of channel, with the fields of each one's config",
})
  .output(pageOf(kindView))
  .handler(() => ({ items: channelKind.options.map(viewKind), nextCursor: null }));

function viewKind(kind: z.infer<typeof channelKind>): z.infer<typeof kindView> {
  const { input, scopes, secretFields } = CHANNEL_KINDS[kind];
  const { properties = {}, required = [] } = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });
  const fields = Object.entries(properties).map(([name, schema]) => {
    const { title, description } = schema as z.core.JSONSchema.BaseSchema;
    return {
      name,
      label: title ?? name,
      help: description ?? null,
      required: required.includes(name),
      secret: secretFields.includes(name),
    };
  });
  return { kind, scopes, fields };
}
