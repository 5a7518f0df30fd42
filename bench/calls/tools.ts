import type { Person } from "@/bench/stock/people";
import { OWN_CONVERSATION } from "@/lib/surfaces/tools/job-parameters";
import { type Input, labelOf } from "./call";

interface ToolAnswer {
  result?: { isError: boolean; content: { text: string }[] };
}

/** Calls each tool through MCP. A dry run needs a worker. */
export async function useTools(
  person: Person,
  tell: (name: string, label: string, ms: number) => void,
): Promise<void> {
  async function use(name: string, input: Input = {}): Promise<{ id: string }> {
    const began = performance.now();
    const response = await fetch(`${person.instance.url}/api/mcp`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${person.token}`,
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
      },
      body: JSON.stringify({
        jsonrpc: "2.0",
        id: 1,
        method: "tools/call",
        params: { name, arguments: input },
      }),
    });
    const answer = (await response.json()) as ToolAnswer;
    tell(name, labelOf(person, name), performance.now() - began);
    if (answer.result?.isError !== false)
      throw new Error(
        `${name} answered ${JSON.stringify(answer)}\n${person.instance.server.output.slice(-2_000)}`,
      );
    return JSON.parse(answer.result.content[0]?.text ?? "") as { id: string };
  }

  for (const name of ["CronList", "CronConversations", "CronUsage"]) await use(name);
  await use("CronMemory", { id: person.job });
  const job = { name: "Timed", prompt: "Say hello." };
  const { id } = await use("CronAdd", {
    ...job,
    schedule: "daily 09:00",
    scope: "personal",
    conversationSessionId: OWN_CONVERSATION,
  });
  await use("CronUpdate", { id, name: "Renamed" });
  await use("CronDryRun", { message: "Hello" });
  const others = [
    await use("ScheduleWakeup", { ...job, when: "in 2h" }),
    await use("CronTemplate", { template: "stand-up" }),
  ];
  for (const made of [{ id }, ...others]) await use("CronRemove", { id: made.id });
}
