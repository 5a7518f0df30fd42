import { existsSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { expect, onTestFinished, test } from "vitest";
import type { Api } from "@/e2e/support/api";
import type { Answers, Job } from "@/e2e/support/records";
import { makeTempFolder } from "@/e2e/support/temp-folder";
import { eventually, openWorkbench } from "@/e2e/support/workbench";
import { canHaveSandbox } from "@/lib/checks/sandbox/prepare";
import { releaseHeld } from "@/lib/scheduler/release-held";

type Project = Answers["projects"]["get"];

async function openProject() {
  const bench = await openWorkbench();
  const [member, teammate] = [
    await bench.addAccount("member", "member"),
    await bench.addAccount("teammate", "member"),
  ];
  const { id } = await member.post<Project>("/projects", { name: "Reports", kind: "managed" });
  const path = `/projects/${id}`;
  async function runOnce(job: Job, as: typeof member) {
    const { id: runId } = await as.post<{ id: string }>(`/jobs/${job.id}/run`);
    return eventually(async () => {
      const run = await as.get<Answers["runs"]["get"]>(`/runs/${runId}`);
      expect(run.finishedAt).not.toBeNull();
      return run;
    });
  }
  return { bench, member, teammate, id, path, folder: `${bench.environment.home}/projects/${id}`, runOnce };
}

async function refusal(as: Api, method: string, path: string, body?: object): Promise<string> {
  const response = await as.request(method, path, body);
  return `${response.status} ${((await response.json()) as { detail: string }).detail}`;
}

test.runIf(canHaveSandbox())(
  "a member's check runs in the project, and nowhere once the project is not theirs",
  async () => {
    const { bench, member, teammate, id, path, folder, runOnce } = await openProject();
    await member.put(`${path}/members/${teammate.id}`);
    await member.put(`${path}/files`, { path: "inbox/a.txt", content: "news" });
    const job = await bench.addJob(
      { projectId: id, check: "pwd; cat inbox/a.txt; rm inbox/a.txt" },
      teammate,
    );
    await bench.startWorker();
    expect(await runOnce(job, teammate)).toMatchObject({
      status: "succeeded",
      output: "Hello\n\n/project\nnews",
    });
    expect(await refusal(teammate, "PATCH", `/jobs/${job.id}`, { projectId: null })).toMatch(
      /^403 .*host grant/,
    );

    await member.delete(`${path}/members/${teammate.id}`);
    await bench.makeDue([job]);
    await eventually(async () =>
      expect((await bench.runsOf(job, teammate))[0]).toMatchObject({
        status: "skipped",
        reason: "not-allowed",
      }),
    );
    expect((await teammate.get<Job>(`/jobs/${job.id}`)).warnings.join()).toContain("membership");

    // The instance owner could run it on the host, so only the rule keeps it from there.
    await member.put(`${path}/members/${bench.api.id}`);
    const marker = `${bench.environment.home}/ran`;
    const owners = await bench.addJob({ projectId: id, check: `touch ${marker}` });
    await bench.api.patch(`/jobs/${owners.id}`, { schedule: "in 1h" });
    await member.delete(path);
    await bench.makeDue([owners]);
    expect(await bench.finishedRun(owners)).toMatchObject({
      status: "skipped",
      error: expect.stringContaining("removed"),
    });
    expect(await bench.api.get(`/jobs/${owners.id}`)).toMatchObject({ status: "held", projectId: id });
    expect([existsSync(marker), existsSync(folder)]).toEqual([false, false]);
  },
);

test("a queued run is judged again as it starts, and a held one-shot runs when membership returns", async () => {
  const { bench, member, teammate, id, path } = await openProject();
  await member.put(`${path}/members/${teammate.id}`);
  const queued = await bench.addJob({ projectId: id }, teammate);
  const once = await bench.addJob({ projectId: id, schedule: "in 1h" }, teammate);
  await teammate.post(`/jobs/${queued.id}/run`);
  await teammate.delete(`${path}/members/${teammate.id}`);
  await bench.makeDue([once]);
  await bench.startWorker();
  for (const job of [queued, once])
    expect(await bench.finishedRun(job, teammate)).toMatchObject({ reason: "not-allowed" });
  await member.put(`${path}/members/${teammate.id}`);
  await releaseHeld({ ...bench.services, clock: Date });
  await eventually(async () => expect((await bench.runsOf(once, teammate))[0]?.status).toBe("succeeded"));
});

test("a job in a managed project is personal, and is handed only to a member", async () => {
  const { bench, member, teammate, id, path } = await openProject();
  await member.put(`${path}/members/${bench.api.id}`);
  const owners = await bench.addJob({ projectId: id });
  expect(await refusal(bench.api, "PATCH", `/jobs/${owners.id}`, { scope: "instance" })).toMatch(
    /^403 .*must be personal/,
  );

  const job = await bench.addJob({ projectId: id, check: "ls" }, member);
  await member.put(`/jobs/${job.id}/handover`, { userId: teammate.id });
  const accept = [`/jobs/${job.id}/handover/accept`, { revision: 1 }] as const;
  expect(await refusal(teammate, "POST", ...accept)).toMatch(/^403 .*membership/);
  expect(await refusal(teammate, "POST", "/conversations", { projectId: id })).toMatch(
    /^400 There is no such project/,
  );
  await member.put(`${path}/members/${teammate.id}`);
  expect(await teammate.post(...accept)).toMatchObject({ projectId: id, owner: { id: teammate.id } });
});

test("a host project is an existing folder, for those with the host grant at that moment", async () => {
  const { bench, member, runOnce } = await openProject();
  const admin = await bench.addAccount("admin", "admin", ["cronjob", "host"]);
  const folder = realpathSync(await makeTempFolder());
  onTestFinished(() => rm(folder, { recursive: true }));
  const create = (path?: string) => refusal(admin, "POST", "/projects", { name: "Host", kind: "host", path });
  expect(await create()).toMatch(/^400 .*needs the path/);
  expect(await create("reports")).toMatch(/^400 .*whole path/);
  expect(await create(`${folder}/missing`)).toMatch(/^400 .*no folder/);
  for (const path of ["/", `${bench.environment.home}/projects`])
    expect(await create(path)).toMatch(/^400 .*data folder/);

  const project = await admin.post<Project>("/projects", {
    name: "Host",
    kind: "host",
    path: ` "${folder}/" `,
  });
  const path = `/projects/${project.id}`;
  expect(await refusal(admin, "PUT", `${path}/members/${member.id}`)).toMatch(/^400 .*host grant/);
  const job = await bench.addJob({ projectId: project.id, check: "pwd | tee here" }, admin);
  await bench.startWorker();
  expect((await runOnce(job, admin)).output).toBe(`Hello\n\n${folder}`);

  await bench.api.delete(`/users/${admin.id}/grants/host`);
  expect(await refusal(admin, "GET", `${path}/files`)).toMatch(/^403 .*host grant/);
  expect((await admin.get<Job>(`/jobs/${job.id}`)).warnings.join()).toContain("host grant");
  await admin.delete(path);
  expect(existsSync(`${folder}/here`)).toBe(true);
});

test("a project outlives its owner's account, and an admin clears away only a deserted one", async () => {
  const { bench, member, teammate, path, folder } = await openProject();
  expect(await refusal(member, "POST", "/projects", { name: "Reports" })).toMatch(/^409/);
  expect(await refusal(member, "DELETE", `${path}/members/${member.id}`)).toMatch(/^409/);
  expect(await refusal(member, "PATCH", path, { ownerId: teammate.id })).toMatch(/^400 .*Add them first/);
  await member.put(`${path}/members/${teammate.id}`);
  await bench.api.patch(`/users/${member.id}`, { disabled: true });
  expect(await teammate.patch(path, { ownerId: teammate.id })).toMatchObject({ manageable: true });
  expect(await refusal(bench.api, "DELETE", path)).toMatch(/^403/);
  await bench.api.patch(`/users/${teammate.id}`, { disabled: true });
  expect(await refusal(bench.api, "GET", `${path}/files`)).toMatch(/^403/);
  await bench.api.delete(path);
  expect(existsSync(folder)).toBe(false);
});

test("a file goes up and comes down unchanged, never as a page, and its name stays out of the audit log", async () => {
  const { bench, member, path } = await openProject();
  const name = `site/it's "ü".html`;
  const query = `?path=${encodeURIComponent(name)}`;
  const bytes = Buffer.concat([
    Buffer.from("<script>alert(1)</script>"),
    Buffer.alloc(2 ** 21, "00ff", "hex"),
  ]);
  await member.put(`${path}/files`, { path: name, content: bytes.toString("base64"), encoding: "base64" });
  const response = await member.request("GET", `${path}/files/download${query}`);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "application/octet-stream",
    "content-disposition": "attachment; filename*=UTF-8''it%27s%20%22%C3%BC%22.html",
  });
  expect(Buffer.from(await response.arrayBuffer()).equals(bytes)).toBe(true);
  expect(await member.get(`${path}/files/text${query}`)).toMatchObject({ text: null, bytes: bytes.length });

  expect(
    await refusal(member, "PUT", `${path}/files`, { path: "big", content: "x".repeat(11 * 2 ** 20) }),
  ).toMatch(/^413 .*10 MB/);
  expect(await refusal(member, "GET", `${path}/files/download?path=../../secret`)).toMatch(/^400 .*outside/);
  await member.delete(`${path}/files?path=site`);
  expect(await member.get(`${path}/files`)).toEqual({ items: [], truncated: false });
  const audit = JSON.stringify(await bench.api.get("/audit?subject=project"));
  expect(audit).toContain("projectFiles.write");
  expect(audit).not.toContain("site");
});
