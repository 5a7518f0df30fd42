import { homedir } from "node:os";
import { expect, test } from "vitest";
import { credentialsOf } from "./credentials";
import { readPasted } from "./paste";

const stdio = {
  transport: "stdio",
  command: "npx",
  args: ["-y", "@example/notes", "My Notes"],
  env: { KEY: "a b" },
};
const http = { transport: "http", url: "https://example.com/mcp", headers: { Authorization: "Bearer abc" } };
const entry = `{"command": "npx", "args": ["-y", "@example/notes", "My Notes"], "env": {"KEY": "a b"}}`;

test.each([
  [`KEY="a b" npx -y @example/notes 'My Notes'`, undefined],
  [`$ env KEY='a b' npx  -y \\\r\n\t@example/notes My\\ Notes # my notes\r\n`, undefined],
  ["```bash\nKEY=“a b” npx\u00a0-y @example/notes ‘My Notes’\n```", undefined],
  [`claude mcp add notes -s user -e "KEY=a b" -- npx -y @example/notes "My Notes"`, "notes"],
  [`gemini mcp add --env "KEY=a b" notes npx -y @example/notes "My Notes"`, "notes"],
  [entry, undefined],
  [`{"mcpServers": {"notes": ${entry}}}`, "notes"],
  [`\`\`\`json\n// Add this:\n{"mcp": {"servers": {"notes": ${entry},}}}\n\`\`\``, "notes"],
  [`"notes": ${entry},`, "notes"],
  [
    `"mcpServers": {"notes": {"command": "npx -y @example/notes 'My Notes'", "env": {"KEY": "a b"}}}`,
    "notes",
  ],
  [JSON.parse(entry) as object, undefined],
])("%j is the same command", (pasted, name) => {
  expect(readPasted(pasted)).toEqual({ name, endpoint: stdio });
});

test.each([
  `{"servers": {"a": {"type": "http", "url": "https://example.com/mcp", "headers": {"Authorization": "Bearer abc"}}}}`,
  `claude mcp add --transport http a https://example.com/mcp --header "Authorization: Bearer abc"`,
])("%s is the same address", (pasted) => {
  expect(readPasted(pasted)).toEqual({ name: "a", endpoint: http });
});

test("the name picks one of several servers, and only $HOME is filled in", () => {
  const two = `{"mcpServers": {"Notes": ${entry}, "other": {"url": "https://example.com"}}}`;
  expect(readPasted(two, "notes").endpoint).toEqual(stdio);
  expect(() => readPasted(two)).toThrow("several servers: Notes, other");
  expect(readPasted("serve $HOME/a *.md").endpoint).toMatchObject({ args: [`${homedir()}/a`, "*.md"] });
});

test.each([
  [" ", "Give the server's address"],
  ["localhost:3001/mcp", "starts with https://"],
  ["mcp.example.com/mcp", "starts with https://"],
  [`{"url": "file:///a"}`, "starts with https://"],
  ["cd notes && npm start", "no shell to read “&&”"],
  ["serve --key $KEY", "fill in $KEY"],
  [`{"command": "a", "env": {"KEY": "<YOUR_TOKEN>"}}`, "KEY is still a placeholder"],
  [`{"url": "https://example.com", "headers": {"A": "Bearer \${input:key}"}}`, "A is still a placeholder"],
  [`{"url": "https://example.com", "headers": {"A": "b\\nC: d"}}`, "cannot be sent"],
  [`{"type": "sse", "url": "https://example.com/sse"}`, "old SSE transport"],
  [`{"command": "a", "args": "b"}`, "“args” has the wrong form"],
  [`{"mcpServers": {"a": {}}}`, "no server"],
  [`{"mcpServers": {`, "cannot be read"],
])("%s is refused with its cause", (pasted, cause) => {
  expect(() => readPasted(pasted)).toThrow(cause);
});

test("keys are found wherever a connection holds them, and plain settings are left alone", () => {
  const found = (pasted: string) => [...new Set(credentialsOf(readPasted(pasted).endpoint))].filter(Boolean);
  expect(
    found(
      "MODE=production DIR=/srv/notes PASSWORD=swordfish serve --api-key one-two --token=three pg://a:four@db /srv",
    ),
  ).toEqual(["one-two", "three", "four", "swordfish"]);
  expect(found("https://example.com/s/a1b2c3d4e5f6g7h8/mcp?apiKey=five&profile=research")).toEqual([
    "a1b2c3d4e5f6g7h8",
    "five",
  ]);
});
