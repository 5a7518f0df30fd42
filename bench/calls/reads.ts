import type { Person } from "@/bench/stock/people";
import { JOB_SORTS, JOB_STATUSES } from "@/lib/jobs/definitions";
import { DAY } from "@/lib/schedule/units";
import { type Input, OPERATIONS } from "./call";

interface Read {
  name: string;
  input?: Input;
  as?: string;
  holds?: string;
}

const NONE = `"items":[]`;

/** What a search looks for, and what the owner's answer has to hold. */
const TERMS: Record<string, [q: string, holds: string]> = {
  "a word in all": ["Morning", "morning"],
  "a word in a tenth": ["invoice", "invoice"],
  "a word in the oldest twentieth": ["legacy", "legacy"],
  "a phrase in a few": ["backup forecast (1", "backup forecast (1"],
  "a word in none": ["zeppelin", NONE],
  "common words in no such order": ["brief morning", NONE],
  "one letter": ["e", "morning"],
  "two letters in none": ["ßq", NONE],
  "two common characters in no such order": [".,", NONE],
  "two letters in a few": ["hk", "hk"],
  "two characters in none": ["天気", NONE],
};

/** Every read that needs no id, and each filter and order of those that meet much data. */
export function readsBy({ who, id, job, jobName, run, conversation, channel, provider }: Person): Read[] {
  const isOwner = who === "owner";
  const each = (name: string, key: string, values: readonly string[]): Read[] =>
    values.map((value) => ({ name, input: { [key]: value }, as: `${key}=${value}` }));
  const ofId = (value: string, ...names: string[]): Read[] =>
    names.map((name) => ({ name, input: { id: value } }));
  const reads: Read[] = [
    ...[...OPERATIONS].flatMap(([name, { method, path }]) =>
      method === "GET" && !path.includes("{") ? { name } : [],
    ),
    ...ofId(job, "jobs.get", "memory.get", "usage.ofJob", "secrets.ofJob"),
    ...ofId(run, "runs.get"),
    ...ofId(conversation, "conversations.get", "conversations.messages", "conversations.follow"),
    ...ofId(channel, "channels.get", "channels.listener", "channels.undelivered"),
    ...ofId(provider, "providers.get", "providers.jobs"),
    ...ofId(id, "users.get"),
    ...each("jobs.list", "sort", JOB_SORTS),
    ...each("jobs.list", "status", JOB_STATUSES),
    { name: "jobs.list", input: { status: "paused", sort: "next" }, as: "paused, by next slot" },
    { name: "jobs.list", input: { follows: job }, as: "followers" },
    { name: "jobs.list", input: { q: jobName }, as: "search for a name", holds: job },
    { name: "jobs.list", input: { q: "invoice", sort: "name" }, as: "search, by name" },
    ...Object.entries(isOwner ? TERMS : {}).flatMap(([kind, [q, holds]]) => [
      { name: "jobs.list", input: { q }, as: `search for ${kind}`, holds },
    ]),
    ...each("runs.list", "status", ["succeeded", "failed", "running", "waiting", "expired"]),
    ...each("runs.list", "reason", ["model", "budget"]),
    { name: "runs.list", input: { jobId: job }, as: "one job's", holds: job },
    { name: "runs.list", input: { jobId: job, status: "failed" }, as: "one job's failures" },
    { name: "runs.list", input: { to: new Date(Date.now() - 5 * DAY).toISOString() }, as: "days ago" },
    ...each("calendar.get", "view", ["day", "week", "month"]),
    ...each("calendar.get", "outcome", ["failed"]),
    { name: "calendar.get", input: { view: "month", jobId: job }, as: "one job's", holds: job },
    ...each("conversations.list", "q", ["invoice", "zeppelin"]),
    ...each("approvals.list", "status", ["pending"]),
    ...each("users.list", "q", ["member 1", "zeppelin"]),
    ...each("audit.list", "subject", ["job", "secret"]),
    { name: "audit.list", input: { actorId: id, subject: "secret" }, as: "one person's secrets" },
    ...(isOwner ? each("usage.get", "scope", ["instance", "all"]) : []),
  ];
  return reads.filter(({ name }) => isOwner || !OPERATIONS.get(name)?.forAdmins);
}
