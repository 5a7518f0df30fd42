import { z } from "zod";
import { operation } from "../operation";

export const getHeartbeat = operation("admin", {
  method: "GET",
  path: "/settings/heartbeat",
  summary: "How the latest ping of the heartbeat URL went",
})
  .output(z.object({ sentAt: z.date().nullable(), error: z.string().nullable() }))
  .handler(async ({ context: { configuration, store } }) => {
    const { heartbeatUrl } = (await configuration.current(store.sql)).settings;
    const ping = heartbeatUrl && (await store.prisma.Ping.first({ url: heartbeatUrl }));
    return ping || { sentAt: null, error: null };
  });
