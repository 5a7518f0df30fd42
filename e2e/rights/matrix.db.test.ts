import { randomUUID } from "node:crypto";
import { traverseContractProcedures } from "@orpc/server";
import { expect, test } from "vitest";
import { countOf } from "@/lib/db/store";
import { router } from "@/lib/operations/router";
import { answerRest } from "@/lib/surfaces/rest";
import { createApi } from "../support/api";
import { openWorkbench, type Workbench } from "../support/workbench";
import { rulesFor } from "./rules";
import { assembleTeam, PRIVATE, type Caller } from "./team";

const operations = new Map<string, { method: string; path: string; changes?: string }>();
traverseContractProcedures({ router, path: [] }, ({ contract, path }) => {
  const { route, meta } = contract["~orpc"];
  operations.set(path.join("."), { method: route.method!, path: route.path!, changes: meta.changes });
});

/** Makes a REST call in a transaction that is then undone, so that every call meets the same team. */
async function tryCall(
  bench: Workbench,
  token: string | undefined,
  name: string,
  input: Record<string, unknown>,
) {
  const { method, path: template } = operations.get(name)!;
  const rest = Object.fromEntries(Object.entries(input).filter(([key]) => !template.includes(`{${key}}`)));
  const path = template.replace(/\{(\w+)\}/g, (_, key: string) => String(input[key]));
  const undo = new Error("undo");
  let answer!: { status: number; body: string; audited: number };
  await bench.services.store
    .transaction(async (tables) => {
      const services = { ...bench.services, store: { ...tables, transaction: (work: any) => work(tables) } };
      const api = createApi(bench.environment.publicUrl, token, (request) => answerRest(services, request));
      const entries = await countOf(tables.prisma.AuditEntry);
      const response = await (method === "GET"
        ? api.request(method, `${path}?${new URLSearchParams(rest as Record<string, string>).toString()}`)
        : api.request(method, path, rest));
      const audited = (await countOf(tables.prisma.AuditEntry)) - entries;
      answer = { status: response.status, body: await response.text(), audited };
      throw undo;
    })
    .catch((error: unknown) => expect(error).toBe(undo));
  return answer;
}

test("every operation answers every caller by the rights table", { timeout: 240_000 }, async () => {
  const bench = await openWorkbench();
  const team = await assembleTeam(bench);
  const rules = rulesFor(team);
  expect(Object.keys(rules).sort(), "each operation needs its rule").toEqual([...operations.keys()].sort());

  for (const [name, cases] of Object.entries(rules)) {
    for (const [input, verdicts] of cases) {
      for (const [caller, token] of Object.entries(team.tokens)) {
        if (name.startsWith("project")) await team.restoreFiles();
        const { status, body, audited } = await tryCall(bench, token, name, input);
        const call = `${caller}: ${name} ${JSON.stringify(input)} → ${body.slice(0, 300)}`;
        expect.soft(status < 300 ? "yes" : status, call).toBe(verdicts[caller as Caller]);

        const { changes = "nothing" } = operations.get(name)!;
        expect.soft(audited, `audit entries of ${call}`).toBe(status < 300 && changes !== "nothing" ? 1 : 0);
        if (status === 403 && !name.startsWith("setup"))
          expect.soft(body, call).toMatch(/admin role|grant|instance owner|project's owner|membership/);
        if (status === 404) {
          const unknown = await tryCall(bench, token, name, {
            ...input,
            ["jobId" in input ? "jobId" : "id"]: randomUUID(),
          });
          expect.soft(body, `hidden must look like absent: ${call}`).toBe(unknown.body);
        }
        if (caller === "member") continue;
        for (const secret of [PRIVATE, ...Object.values(team.personal)])
          expect.soft(body, call).not.toContain(secret);
      }
    }
  }
});

test("a member's things change nothing that anyone else is shown, counts and searches included", async () => {
  const bench = await openWorkbench();
  const team = await assembleTeam(bench);
  // Those two tell admins that something happened, and nothing of what.
  const reads = Object.entries(rulesFor(team)).filter(
    ([name]) => operations.get(name)!.method === "GET" && !["audit.list", "instance.status"].includes(name),
  );
  async function seenByOthers() {
    const seen = [];
    for (const caller of ["owner", "admin", "ungranted", "other"] as const) {
      for (const [name, cases] of reads) {
        for (const [input] of cases) seen.push((await tryCall(bench, team.tokens[caller], name, input)).body);
      }
    }
    return seen.map((body) => body.replace(/"lastUsedAt":[^,}]*/g, ""));
  }

  const before = await seenByOthers();
  const own = `"ownerId" = '${team.accounts.member}'`;
  await bench.sql(`delete from jobs where ${own} and id <> '${team.offered}'`);
  for (const table of ["runs", "conversations", "channels", "alerts", "secrets", "skills"]) {
    expect(await bench.sql(`delete from ${table} where ${own} returning true`)).not.toEqual([]);
  }
  expect(await seenByOthers()).toEqual(before);
});
