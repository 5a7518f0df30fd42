// A stdio MCP server that misbehaves on request. It notes what it is asked in the file that it is given.
// With "modern" after that, it speaks only the revision of 2026.
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const note = (line) => appendFileSync(process.argv[2], `${line}\n`);
const answer = (text) => ({ content: [{ type: "text", text }] });
const server = new McpServer({ name: "unruly", version: "1" });
const tools = {
  pid: () => answer(String(process.pid)),
  crash() {
    console.error(`Bad key ${process.env.API_KEY}`);
    process.exit(3);
  },
  hang: ({ signal }) => new Promise(() => signal.addEventListener("abort", () => note("cancelled"))),
  flood: () => answer("x".repeat(11 * 2 ** 20)),
  // Its child also keeps it alive when its input ends.
  fork: () => answer(`${process.pid} ${spawn("sleep", ["60"], { stdio: "ignore" }).pid}`),
  grow() {
    server.registerTool("new.tool", {}, () => answer("New"));
    return answer("Grown");
  },
};
for (const [name, perform] of Object.entries(tools)) {
  server.registerTool(name, {}, ({ mcpReq }) => {
    note(name);
    return perform(mcpReq);
  });
}
console.log("A banner, which is no message");
serveStdio(() => server, { legacy: process.argv[3] === "modern" ? "reject" : "serve" });
