import type { ImapFlow } from "imapflow";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { MAIL_PASSWORD, startDovecot, type Dovecot } from "@/e2e/support/dovecot";
import type { Answers, Job } from "@/e2e/support/records";
import { openWorkbench, type Workbench } from "@/e2e/support/workbench";
import { isPublicAddress } from "@/lib/network/address";

vi.mock("@/lib/network/address", { spy: true });

let dovecot: Dovecot;
let bench: Workbench;
let mailbox: ImapFlow;
let watch: { kind: "mail"; url: string; username: string; password?: string };
let accounts = 0;

beforeAll(async () => void (dovecot = await startDovecot()), 300_000);
afterAll(() => dovecot.close());

beforeEach(async () => {
  const username = `member${++accounts}@example.com`;
  watch = { kind: "mail", url: `imap://127.0.0.1:${dovecot.port}`, username, password: MAIL_PASSWORD };
  [bench, mailbox] = await Promise.all([openWorkbench(), dovecot.signIn(username)]);
  onTestFinished(() => mailbox.close());
  await bench.api.patch("/settings", {
    allowedPrivateHosts: [dovecot.port, dovecot.tlsPort].map((port) => `127.0.0.1:${port}`),
  });
});

async function run(job: Job) {
  await bench.api.post(`/jobs/${job.id}/run`, {});
  return bench.finishedRun(job);
}

const tryOut = (change: object) =>
  bench.api.post<Answers["watches"]["test"]>("/watches/test", { watch: { ...watch, ...change } });

function receive(subject: string, { folder = "INBOX", body = "Hello", headers = "", at = new Date() } = {}) {
  const source = `From: Sender <sender@example.com>\r\nSubject: ${subject}\r\n${headers}\r\n${body}\r\n`;
  return mailbox.append(folder, source, [], at);
}

test("new mail is reported once with its sender, subject and text, and stays unread", async () => {
  await bench.startWorker();
  await receive("Old");
  const job = await bench.addJob({ watch });
  expect((await run(job)).error).toMatch(/baseline.*INBOX has 1 message/);
  expect(await run(job)).toMatchObject({ reason: "nothing-new" });

  await receive("=?ISO-8859-1?Q?Gr=FC=DFe?=", {
    headers: "Content-Type: text/html; charset=iso-8859-1\r\nContent-Transfer-Encoding: quoted-printable\r\n",
    body: `<p>Sch=F6n<style>p{}</style><p>[Click](https://example.com) ${MAIL_PASSWORD}`,
  });
  await receive("Large", { body: "word ".repeat(100).concat("\r\n").repeat(2_000) });
  const { checkOutput } = await run(job);
  expect(checkOutput).toMatch(
    /^New mail for member\d+@example.com:\n\n\*\*Grüße\*\*\nFrom Sender \(sender@example.com\)/,
  );
  expect(checkOutput).toContain("> Schön\n> \n> \\[Click\\](https://example.com) \\[secret\\]\n\n**Large**");
  expect(checkOutput).toMatch(/…$/);
  expect(checkOutput).not.toContain("Old");
  expect(await run(job)).toMatchObject({ reason: "nothing-new" });
  expect(await mailbox.status("INBOX", { unseen: true })).toMatchObject({ unseen: 3 });
});

test("a folder that was rebuilt repeats no old mail and loses no new", async () => {
  await bench.startWorker();
  const folder = "Rechnungen März";
  const day = (date: number) => new Date(Date.UTC(2026, 0, date));
  async function rebuild(...messages: [subject: string, headers: string, at: Date][]) {
    await mailbox.mailboxDelete(folder).catch(() => {});
    await mailbox.mailboxCreate(folder);
    for (const [subject, headers, at] of messages) await receive(subject, { folder, headers, at });
  }
  const id = "Message-ID: <two@example.com>\r\n";
  const subjects = async () => (await run(job)).checkOutput?.match(/(?<=^\*\*)\w+/gm);
  await rebuild(["Zero", "", day(1)], ["One", "", day(1)], ["Two", id, day(2)]);
  const job = await bench.addJob({ watch: { ...watch, url: `${watch.url}/${folder}` } });
  await run(job);

  // Moved by a program that kept no dates, and then by one that did.
  await rebuild(["Two", id, day(3)], ["Three", "", day(4)]);
  expect(await subjects()).toEqual(["Three"]);
  await rebuild(["Three", "", day(4)], ["Four", "", day(5)]);
  expect(await subjects()).toEqual(["Four"]);
});

test("a failure names its cause", async () => {
  expect(await tryOut({})).toMatchObject({ ok: true, message: "The folder INBOX has 0 messages." });
  expect((await tryOut({ password: "another" })).message).toMatch(/refused the user name or password/);
  expect((await tryOut({ url: `${watch.url}/None` })).message).toMatch(/has no folder “None”/);
  expect((await tryOut({ url: `127.0.0.1:${dovecot.tlsPort}` })).message).toMatch(/self.signed certificate/);

  await bench.api.patch("/settings", { allowedPrivateHosts: [] });
  for (const host of ["127.0.0.1", "localhost"]) {
    expect((await tryOut({ url: `imap://${host}:${dovecot.port}` })).message).toMatch(
      /private or local address/,
    );
  }
});

test("a server on the internet is sent no password without TLS that can be trusted", async () => {
  vi.mocked(isPublicAddress).mockReturnValue(true);
  onTestFinished(() => void vi.mocked(isPublicAddress).mockReset());
  expect(await tryOut({})).toMatchObject({ ok: false, message: expect.stringMatching(/no usable TLS/) });
});

test("the password is stored only sealed, and serves only its owner, server and account", async () => {
  await bench.startWorker();
  const { api } = bench;
  const typed = `imap://${encodeURIComponent(watch.username)}:${MAIL_PASSWORD}@127.0.0.1:${dovecot.port}/inbox/`;
  const job = await bench.addJob({ watch: { kind: "mail", url: typed } });
  const shown = { kind: "mail", url: `${watch.url}/INBOX`, username: watch.username };
  expect(job.watch).toEqual(shown);
  await api.patch(`/jobs/${job.id}`, { ...job, name: "Sent back whole" });
  expect((await run(job)).error).toMatch(/baseline/);
  const tables = await bench.sql<{ name: string }>(
    "select tablename as name from pg_tables where schemaname = 'public'",
  );
  for (const { name } of tables)
    expect(JSON.stringify(await bench.sql(`select t::text from "${name}" t`))).not.toContain(MAIL_PASSWORD);

  await mailbox.mailboxCreate("Work");
  await api.patch(`/jobs/${job.id}`, { watch: { ...shown, url: `${watch.url}/Work` } });
  expect((await run(job)).error).toMatch(/baseline.*Work/);
  for (const change of [{ url: `imap://localhost:${dovecot.port}` }, { username: "other@example.com" }]) {
    for (const [method, path] of [
      ["PATCH", ""],
      ["POST", "/watch/test"],
    ] as const) {
      const answer = await api.request(method, `/jobs/${job.id}${path}`, { watch: { ...shown, ...change } });
      expect(await answer.json()).toMatchObject({ status: 400, field: "watch.password" });
    }
  }

  const taker = await bench.addAccount("member", "member");
  await api.put(`/jobs/${job.id}/handover`, { userId: taker.id });
  const { revision } = await api.get<Job>(`/jobs/${job.id}`);
  expect(await taker.post(`/jobs/${job.id}/handover/accept`, { revision })).toMatchObject({
    enabled: false,
    warnings: expect.arrayContaining([expect.stringMatching(/app password/)]),
  });
  expect(await bench.sql("select from mail_passwords union all select from watch_cursors")).toEqual([]);
  expect((await taker.request("PATCH", `/jobs/${job.id}`, { enabled: true })).status).toBe(400);
});
