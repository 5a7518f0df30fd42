import { oneLine, printJson } from "@/cli/output/plain";
import { connect, type Inputs } from "@/cli/remote/connect";
import { channelIdOf } from "@/lib/surfaces/desk/channel-names";
import { projectIdOf } from "@/lib/surfaces/desk/project-names";
import type { WatchKind } from "@/lib/watches/definitions";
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
    | "agent"
    | "maxRuns"
    | "scope"
    | "plain"
  >
> {
  text?: string;
  channel?: string;
  project?: string;
  watch?: string;
  watchKind?: WatchKind;
  selector?: string;
  paused?: boolean;
  timeout?: number;
  json?: boolean;
}

const NAME_CHARS = 60;

export async function addJob(schedule: string, options: AddOptions): Promise<void> {
  const {
    text,
    channel,
    project,
    watch,
    watchKind = "page",
    selector,
    paused,
    timeout,
    json,
    ...fields
  } = options;
  const prompt = await typedOrPiped(fields.prompt);
  const message = await typedOrPiped(text);
  const action = fields.skill || fields.slash || prompt || message;
  if (!action?.trim()) throw new Error("Say what the job does, with --prompt, --text, --skill or --slash.");

  if (selector && !watch) throw new Error("--selector needs --watch, with the page's address.");

  const client = connect();
  const asker = { operations: client, place: { shared: false } };
  const job = await client.jobs.create({
    ...fields,
    schedule,
    prompt,
    message,
    name: fields.name ?? oneLine(action, NAME_CHARS),
    notifyChannelId: await channelIdOf(asker, channel),
    projectId: await projectIdOf(asker, project),
    watch: watch ? { kind: watchKind, url: watch, selector } : undefined,
    enabled: !paused,
    timeoutSeconds: timeout,
  });
  (json ? printJson : printJob)(job);
}

async function typedOrPiped(text: string | null | undefined): Promise<string | null | undefined> {
  return text === "-" ? (await readText("-")).trimEnd() : text;
}
