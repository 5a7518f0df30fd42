import { basename } from "node:path/posix";
import { ReadableStream } from "node:stream/web";
import { z } from "zod";
import { openFile } from "@/lib/projects/files/read";
import type { Project } from "@/lib/projects/project";
import { operation } from "../operation";
import { byPath, openProject } from "./input";

export const downloadFile = operation("account", {
  method: "GET",
  path: "/projects/{id}/files/download",
  summary: "Download a file",
  outputStructure: "detailed",
  spec: (spec) => ({
    ...spec,
    responses: { 200: { description: "The file.", content: { "application/octet-stream": {} } } },
  }),
})
  .input(byPath)
  .output(z.object({ headers: z.record(z.string(), z.string()), body: z.custom<ReadableStream>() }))
  .handler(async ({ context, input }) => {
    const project = await openProject(context, input.id);
    // A refusal has to come before the answer begins.
    await (await openFile(project, input.path)).close();
    const name = encodeURIComponent(basename(input.path)).replace(
      /['()*]/g,
      (mark) => `%${mark.charCodeAt(0).toString(16)}`,
    );
    return {
      // A command or another member wrote it, so a browser must never show it as a page of Belfry's.
      headers: {
        "content-type": "application/octet-stream",
        "content-disposition": `attachment; filename*=UTF-8''${name}`,
        "x-content-type-options": "nosniff",
      },
      body: ReadableStream.from(contentOf(project, input.path)),
    };
  });

/** The file is open only while it is read. It ends where it ended on opening, even if a command goes on writing. */
async function* contentOf(project: Project, path: string): AsyncGenerator<Buffer> {
  const file = await openFile(project, path);
  yield* file.createReadStream({ end: Math.max(file.bytes - 1, 0) });
}
