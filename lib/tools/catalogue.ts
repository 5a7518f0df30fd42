import type { Configuration } from "@/lib/configuration/configuration";
import type { Actor } from "@/lib/policy/actor";
import { lackOf, lackOfPlugin, type Right } from "@/lib/policy/rights";

/** A tool as a person sees it while setting an agent's rules. */
export interface ListedTool {
  name: string;
  group: string;
  purpose: string;
  rule: "allow" | "ask";
  /** When the other rule holds instead. */
  except: string | null;
}

type Row = [name: string, purpose: string, rule?: ListedTool["rule"], except?: string];

const AFTER_OUTSIDE = "Asks after outside content";
const ON_NEW_HOST = `${AFTER_OUTSIDE}, for an address of its own making on a new host`;
const ON_HOST = "Asks in a host project";
const FOR_JOBS = `${AFTER_OUTSIDE}, for a host check, and for a job with a freer agent or secrets`;

const BUILT_IN: { group: string; right: Right; tools: Row[] }[] = [
  {
    group: "Web",
    right: "web",
    tools: [
      ["FetchPage", "Read a web page", "allow", ON_NEW_HOST],
      ["ReadFeed", "Read a feed", "allow", ON_NEW_HOST],
      ["ReadCalendar", "Read a calendar", "allow", ON_NEW_HOST],
      ["WebSearch", "Search the web, once an admin has set that up"],
      ["HttpRequest", "Make an HTTP request", "ask", "A GET is treated like reading a page"],
    ],
  },
  {
    group: "Project",
    right: "workspace",
    tools: [
      ["ListFiles", "List files"],
      ["ReadFile", "Read a file"],
      ["WriteFile", "Write a file", "allow", ON_HOST],
      ["EditFile", "Edit a file", "allow", ON_HOST],
      ["RunCommand", "Run a command", "allow", ON_HOST],
    ],
  },
  {
    group: "Scheduling",
    right: "schedule",
    tools: [
      ["ScheduleWakeup", "Set a wake-up", "allow", AFTER_OUTSIDE],
      ["CronAdd", "Add a job, in chat", "allow", FOR_JOBS],
      ["CronTemplate", "Add a job from a template, in chat", "allow", AFTER_OUTSIDE],
      ["CronUpdate", "Change a job, in chat", "allow", FOR_JOBS],
      ["CronRemove", "Remove a job, in chat", "allow", AFTER_OUTSIDE],
      ["CronList", "List jobs, in chat"],
      ["CronConversations", "List conversations, in chat"],
      ["CronUsage", "Read usage, in chat"],
      [
        "CronMemory",
        "Read or edit a job's memory, in chat",
        "allow",
        "An edit is treated like changing the job",
      ],
      ["CronDryRun", "Try a job, in chat", "allow", FOR_JOBS],
      ["SaveMemory", "Rewrite its job's memory, in a run"],
    ],
  },
  { group: "Channels", right: "schedule", tools: [["SendToChannel", "Send a message to a channel", "ask"]] },
  { group: "Other", right: "account", tools: [["ReadSkill", "Read a skill, in chat"]] },
];

/** The tools that an account's grants give it, or with no account all that there are. */
export function listTools({ mcpServers }: Configuration, actor?: Actor): ListedTool[] {
  const builtIn = BUILT_IN.filter(({ right }) => !actor || !lackOf(actor, right)).flatMap(
    ({ group, tools }) =>
      tools.map(([name, purpose, rule = "allow", except = null]) => ({ name, group, purpose, rule, except })),
  );
  const served = mcpServers
    .filter(({ name }) => !actor || !lackOfPlugin(actor, name))
    .flatMap(({ name: group, tools }) =>
      tools.map(({ name, remoteName }): ListedTool => ({
        name,
        group,
        purpose: remoteName,
        rule: "ask",
        except: null,
      })),
    );
  return [...builtIn, ...served];
}
