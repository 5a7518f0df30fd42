import { basename } from "node:path/posix";
import { Readable } from "node:stream";
import { z } from "zod";
import { openFile } from "@/lib/projects/files/read";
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
    const { handle, bytes } = await openFile(await openProject(context, input.id), input.path);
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
      // It ends where the file ended when it was opened, even if a command goes on writing.
      body: Readable.toWeb(handle.createReadStream({ end: Math.max(bytes - 1, 0) })) as ReadableStream,
    };
  });
