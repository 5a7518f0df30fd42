import { oneLine, printJson } from "@/cli/output/plain";
import { connect, type Inputs } from "@/cli/remote/connect";
import { channelIdOf } from "@/lib/surfaces/desk/channel-names";
import { readText } from "./read-text";
import { printJob } from "./show";

type Fields = Inputs["jobs"]["create"];

export interface AddOptions extends Partial<
  Pick<
    Fields,
    | "name"
    | "prompt"
    | "skill"
    | "params"
    | "slash"
    | "check"
    | "timezone"
    | "hours"
    | "model"
    | "scope"
    | "plain"
  >
> {
  text?: string;
  channel?: string;
  paused?: boolean;
  timeout?: number;
  json?: boolean;
}

const NAME_CHARS = 60;

export async function addJob(schedule: string, options: AddOptions): Promise<void> {
  const { text, channel, paused, timeout, json, ...fields } = options;
  const prompt = await typedOrPiped(fields.prompt);
  const message = await typedOrPiped(text);
  const action = fields.skill || fields.slash || prompt || message;
  if (!action?.trim()) throw new Error("Say what the job does, with --prompt, --text, --skill or --slash.");

  const client = connect();
  const job = await client.jobs.create({
    ...fields,
    schedule,
    prompt,
    message,
    name: fields.name ?? oneLine(action, NAME_CHARS),
    notifyChannelId: await channelIdOf({ operations: client, place: { shared: false } }, channel),
    enabled: !paused,
    timeoutSeconds: timeout,
  });
  (json ? printJson : printJob)(job);
}

async function typedOrPiped(text: string | null | undefined): Promise<string | null | undefined> {
  return text === "-" ? (await readText("-")).trimEnd() : text;
}
