import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import type { ToolHit } from "../evidence";
import { UnrulyServer } from "./unruly-server";

const WORKING_MS = 20;

/** What the model's tool calls act on. The path of each is a mark that no other call has. */
export class ToolTarget extends UnrulyServer<ToolHit> {
  protected entryOf(_body: string, _headers: IncomingHttpHeaders, path: string): ToolHit {
    return { mark: path.slice(1) };
  }

  protected answer(_hit: ToolHit, response: ServerResponse): void {
    setTimeout(() => response.end("Done."), WORKING_MS);
  }
}
