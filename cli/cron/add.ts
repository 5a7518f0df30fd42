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
  template?: Inputs["templates"]["createJob"]["template"];
  answer?: string[];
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

export async function addJob(schedule: string | undefined, options: AddOptions): Promise<void> {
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
    template,
    answer,
    ...fields
  } = options;
  const prompt = await typedOrPiped(fields.prompt);
  const message = await typedOrPiped(text);
  const action = fields.skill || fields.slash || prompt || message || "";
  if (!template) {
    if (answer) throw new Error("--answer goes with --template.");
    if (!schedule) throw new Error('Give a schedule, such as "daily 09:00".');
    if (!action.trim()) throw new Error("Say what the job does, with --prompt, --text, --skill or --slash.");
  }

  if (selector && !watch) throw new Error("--selector needs --watch, with the page's address.");

  const client = connect();
  const asker = { operations: client, place: { shared: false } };
  const input = {
    ...fields,
    schedule,
    prompt,
    message,
    notifyChannelId: await channelIdOf(asker, channel),
    projectId: await projectIdOf(asker, project),
    watch: watch ? { kind: watchKind, url: watch, selector } : undefined,
    enabled: !paused,
    timeoutSeconds: timeout,
  };
  const job = template
    ? await client.templates.createJob({ ...input, template, answers: await answersIn(answer) })
    : await client.jobs.create({ ...input, name: fields.name ?? oneLine(action, NAME_CHARS) });
  (json ? printJson : printJob)(job);
}

async function answersIn(pairs: string[] = []): Promise<Record<string, string>> {
  const answers: Record<string, string> = {};
  for (const pair of pairs) {
    const [, key, value] = /^(\w+)=(.*)$/s.exec(pair) ?? [];
    if (!key) throw new Error("Write each --answer as key=value, such as url=example.com.");
    answers[key] = (await typedOrPiped(value)) ?? "";
  }
  return answers;
}

async function typedOrPiped(text: string | null | undefined): Promise<string | null | undefined> {
  return text === "-" ? (await readText("-")).trimEnd() : text;
}
