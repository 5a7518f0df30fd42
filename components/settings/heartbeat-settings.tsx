import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, client, POLL } from "@/components/api/client";
import { TextField } from "@/components/forms/fields";
import { optionalNumber } from "@/components/forms/optional-number";
import { SavedSection } from "@/components/forms/saved-section";
import { RelativeTime } from "@/components/time/instant";
import { Notice } from "@/components/ui/notice";
import type { Settings } from "@/lib/settings/definitions";
import { NumberSettingField, typedSetting } from "./number-settings";

function save(values: Record<"heartbeatUrl" | "heartbeatSeconds", string>): Promise<Settings> {
  const heartbeatSeconds = optionalNumber("heartbeatSeconds", values.heartbeatSeconds);
  return client.settings.update({ ...values, heartbeatSeconds });
}

function LastPing(): ReactNode {
  const { data } = useQuery(api.settings.heartbeat.queryOptions({ refetchInterval: POLL.live }));
  if (!data?.sentAt) return null;
  return (
    <Notice tone={data.error ? "warning" : "success"} className="sm:col-span-2">
      Last pinged <RelativeTime at={data.sentAt} />. {data.error}
    </Notice>
  );
}

export function HeartbeatSettings({ settings }: { settings: Settings }): ReactNode {
  return (
    <SavedSection
      title="Heartbeat"
      description="Belfry cannot tell you that it is down. An outside monitor can, when these pings stop."
      defaults={{
        heartbeatUrl: settings.heartbeatUrl ?? "",
        heartbeatSeconds: typedSetting(settings, "heartbeatSeconds"),
      }}
      save={save}
    >
      <TextField
        name="heartbeatUrl"
        label="Heartbeat URL"
        inputMode="url"
        placeholder="https://monitor.example.com/ping/…"
        help="From Healthchecks, Uptime Kuma or the like. It is fetched only while Belfry is working."
      />
      <NumberSettingField name="heartbeatSeconds" />
      {settings.heartbeatUrl && <LastPing />}
    </SavedSection>
  );
}
