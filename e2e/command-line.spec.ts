import { writeFile } from "node:fs/promises";
import path from "node:path";
import { expect } from "@playwright/test";
import { OWNER, test } from "./pages/site";
import { modelError } from "./stand-ins/model";
import { runBelfry } from "./support/belfry-process";
import type { Job } from "./support/records";

test("the cron commands make, list, steer and run jobs, with honest exit codes", async ({ site }) => {
  const { instance, api, model, receiver } = site;
  const cron = (...args: string[]) => runBelfry(["cron", ...args], { BELFRY_HOME: instance.home });
  await api.post("/channels", { name: "team", kind: "webhook", config: { url: receiver.url } });

  expect(
    (await cron("add", "weekdays 09:25", "--channel", "team", "--text", "Stand-up \x1b[2Jin five")).stdout,
  ).toMatch(/Goes to +team/);
  await cron("add", "45 6 * * *", "--skill", "morning-brief");
  await cron("add", "daily 07:30", "--name", "digest", "--prompt", "Sum it up");
  const { stdout: table } = await cron("list");
  expect(table).toMatch(/digest +daily 07:30 +active/);
  expect(table).not.toContain("\x1b");

  await cron("disable", "digest");
  const paused = JSON.parse((await cron("list", "--status", "paused", "--json")).stdout) as Job[];
  expect(paused).toMatchObject([{ name: "digest" }]);
  model.replyNext("All is well", modelError(401, "Bad key"));
  expect(await cron("run", paused[0]!.id, "--wait")).toMatchObject({ exitCode: 0, stdout: "All is well\n" });
  expect(await cron("run", "digest", "--wait")).toMatchObject({
    exitCode: 1,
    stdout: "",
    output: expect.stringContaining("Bad key"),
  });
  expect((await cron("runs", "digest")).stdout).toMatch(/failed \(model\)[^]*succeeded +All is well/);
  expect(
    (await cron("preview", "monthly last 17:00", "--count", "2")).stdout.trim().split("\n"),
  ).toHaveLength(3);

  expect(await cron("remove", "morning-brief")).toMatchObject({ exitCode: 0 });
  expect(await cron("show", "morning-brief")).toMatchObject({
    exitCode: 1,
    output: expect.stringContaining("No job has"),
  });
  expect(await cron("add", "0 0 30 2 *", "--text", "Never")).toMatchObject({
    exitCode: 1,
    output: expect.stringMatching(/never/i),
  });

  const file = path.join(instance.home, "jobs.yaml");
  await writeFile(file, (await cron("export")).stdout.replace("07:30", "08:00"));
  expect((await cron("apply", file, "--dry-run")).stdout).toContain(
    "~ digest\n  - schedule: daily 07:30\n  + schedule: daily 08:00",
  );
  expect((await cron("apply", file)).stdout).toContain("0 new, 1 changed, 1 unchanged.");
  expect((await cron("apply", file)).stdout).toBe("0 new, 0 changed, 2 unchanged.\n");
});

test("away from the server a command needs a token, and the server's pass goes to no other address", async ({
  site,
}) => {
  const { instance, receiver } = site;
  const away = { BELFRY_HOME: path.join(instance.home, "none"), BELFRY_URL: instance.url };
  expect(await runBelfry(["cron", "list"], away)).toMatchObject({
    exitCode: 1,
    output: expect.stringContaining("BELFRY_TOKEN"),
  });
  const BELFRY_TOKEN = await instance.createToken(OWNER.email);
  expect(await runBelfry(["cron", "list", "--json"], { ...away, BELFRY_TOKEN })).toMatchObject({
    exitCode: 0,
    stdout: "[]\n",
  });

  const requests = receiver.log.length;
  const other = await runBelfry(["cron", "list"], {
    BELFRY_HOME: instance.home,
    BELFRY_URL: receiver.origin,
  });
  expect([other.exitCode, receiver.log.length]).toEqual([1, requests]);
});

test("doctor passes a sound instance, and names a broken channel", async ({ site }) => {
  const { instance, api, receiver } = site;
  const doctor = (...args: string[]) => runBelfry(["doctor", ...args], { BELFRY_HOME: instance.home });
  const sound = await doctor();
  expect(sound.exitCode, sound.output).toBe(0);
  for (const check of ["database", "workers", "clock", "provider local"])
    expect(sound.stdout).toMatch(new RegExp(`ok +${check}`));

  await api.post("/channels", { name: "dead", kind: "webhook", config: { url: receiver.url } });
  receiver.answerAlways({ status: 410 });
  expect(await doctor("--send")).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/failed +channel dead .*410/),
  });
});

test("metrics count runs and tokens for an admin, and the log names a run but none of its text", async ({
  site,
}) => {
  const { instance, api, model } = site;
  const job = await api.post<Job>("/jobs", { name: "Private name", schedule: "daily 03:00", prompt: "Go" });
  model.replyNext({ content: "Private result", usage: { prompt_tokens: 12, completion_tokens: 3 } });
  const run = await api.post<{ id: string }>(`/jobs/${job.id}/run`);
  await instance.launcher.waitFor(new RegExp(`"runId":"${run.id}".*"status":"succeeded"`));
  expect(instance.output()).not.toContain("Private");

  const metrics = (token?: string) =>
    fetch(`${instance.url}/api/metrics`, { headers: token ? { authorization: `Bearer ${token}` } : {} });
  const text = await (await metrics(await instance.createToken(OWNER.email))).text();
  expect(text).toMatch(/^belfry_workers 1$/m);
  expect(text).toMatch(/^belfry_runs_last_hour\{status="succeeded",reason=""\} [1-9]/m);
  expect(text).toMatch(/^belfry_tokens_total\{model="local\/small",kind="input"\} [1-9]/m);

  await api.post("/users", {
    email: "reader@example.com",
    name: "Reader",
    role: "member",
    password: OWNER.password,
  });
  expect((await metrics(await instance.createToken("reader@example.com"))).status).toBe(403);
  expect((await metrics()).status).toBe(401);
});
