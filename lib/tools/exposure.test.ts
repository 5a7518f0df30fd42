import { expect, test } from "vitest";
import { requestFor } from "@/lib/approvals/request";
import { exposureTo, isSuspect, noteRead, noteWritten } from "./exposure";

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
  noteRead(exposure, "https://example.net/?data=1");
  expect(isSuspect(exposure, "https://example.net/?data=1")).toBe(true);
  expect(isSuspect({ ...exposure, readOutside: false }, "https://example.net/?data=1")).toBe(false);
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
