import { expect, test } from "vitest";
import { exposureIn } from "@/lib/agent/history";
import { requestFor } from "@/lib/approvals/request";
import { exposureTo, isSuspect, isSuspectRedirect, noteResult, noteWritten } from "./exposure";

const exposed = (trusted: string, read = "") => exposureTo({ trusted, read, readOutside: true });

test.each([
  ["See https://News.example.com/a.", "https://news.example.com/b?q=1", false],
  ["What is new on example.com?", "https://www.example.com/new", false],
  ["(https://example.com:8443)", "https://example.com:8443/x", false],
  ["See example.com", "https://example.com:8443/", true],
  ["See example.com", "https://example.com.example.net/", true],
  ["See example.com", "https://example.com@example.net/", true],
  ["Write to owner@example.org", "https://example.org/", true],
  ["See https://example.com/?next=example.org", "https://example.org/", true],
  ["See example.com", "not an address", true],
])("with the prompt “%s”, %s is suspect: %s", (prompt, url, suspect) => {
  expect(isSuspect(exposed(prompt), url)).toBe(suspect);
});

test.each([
  "Read [this](https://example.net/a_(b)).",
  "https://example.net/a_(b), and more",
  '{"link":"https://example.net/a_(b)#top"}',
  "<https://EXAMPLE.net/a_(b)>",
])("the link in “%s” may be followed, and not added to", (text) => {
  expect(isSuspect(exposed("", text), "https://example.net/a_(b)")).toBe(false);
  expect(isSuspect(exposed("", text), "https://example.net/a_(b)?data=1")).toBe(true);
});

test("an address that a tool echoes back is still the model's own", () => {
  const exposure = exposed("");
  noteWritten(exposure, '{"content":"https://example.net/?data=1"}');
  noteResult(exposure, "FetchPage", "https://example.net/?data=1");
  expect(isSuspect(exposure, "https://example.net/?data=1")).toBe(true);
  expect(isSuspect({ ...exposure, readOutside: false }, "https://example.net/?data=1")).toBe(false);
});

const MADE_UP = "https://example.net/?data=1";

test.each([
  ["https://example.com/go?to=abc", MADE_UP, true],
  [`https://example.com/go/${encodeURIComponent(MADE_UP)}`, MADE_UP, true],
  ["https://example.com/go/example%252Enet", MADE_UP, true],
  ["https://example.com/go/example.net/private", MADE_UP, true],
  ["https://example.com/feed", MADE_UP, false],
  ["https://example.com/go?to=abc", "https://www.example.com/there", false],
])("the redirect from the made-up %s to %s is suspect: %s", (asked, target, suspect) => {
  expect(isSuspectRedirect(exposed("example.com"), new URL(asked), new URL(target))).toBe(suspect);
});

test("an address that a site was sent inside another is still the model's own", () => {
  const exposure = exposed("example.com");
  noteWritten(exposure, `{"url":"https://example.com/?q=${encodeURIComponent(MADE_UP)}"}`);
  noteResult(exposure, "FetchPage", `Nothing found for ${MADE_UP}`);
  expect(isSuspect(exposure, MADE_UP)).toBe(true);
});

test.each([
  [["ReadFile"], true],
  [["ListFiles"], true],
  [["RunCommand"], true],
  [["ReadFile", "FetchPage"], false],
  [["FetchPage", "WriteFile", "FetchPage"], false],
  [["FetchPage", "RunCommand"], true],
  [["FetchPage", "EditFile", "ReadFile"], true],
  [["CronMemory"], true],
])("an address from the last of %j is suspect: %s", (tools, suspect) => {
  const exposure = exposureTo({ trusted: "", read: "", readOutside: false });
  for (const [index, tool] of tools.entries())
    noteResult(exposure, tool, index === tools.length - 1 ? MADE_UP : "", !/Write|Edit/.test(tool));
  expect(isSuspect(exposure, MADE_UP)).toBe(suspect);
});

test("of an earlier turn, the links that it read may be followed, and not those that it wrote", () => {
  const call = (name: string, output: string) => ({
    type: "tool" as const,
    name,
    input: "",
    output,
    failed: false,
  });
  const parts = [call("FetchPage", "https://example.net/read"), call("RunCommand", `${MADE_UP}2`)];
  const exposure = exposureTo(
    exposureIn([{ kind: "result", text: MADE_UP, parts, cue: null, fromOutside: true }], [], []),
  );
  const urls = ["https://example.net/read", MADE_UP, `${MADE_UP}2`];
  expect(urls.map((url) => isSuspect(exposure, url))).toEqual([false, true, true]);
});

test("a request shows what would not be seen, and still means the same input", () => {
  const input = { command: "ls\u202e #\u{E0041}\u2028" };
  const request = requestFor({
    tool: "Run",
    input: JSON.stringify(input),
    summary: "ls\nApproved",
    reason: "",
  });
  expect(request.input + request.summary).toMatch(/^[ -~]+$/);
  expect(JSON.parse(request.input)).toEqual(input);
});
