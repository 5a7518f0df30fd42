import type { ReactNode } from "react";
import { client } from "@/components/api/client";
import { TextField } from "@/components/forms/fields";
import { optionalNumber } from "@/components/forms/optional-number";
import { SavedSection } from "@/components/forms/saved-section";
import {
  NUMBER_SETTINGS,
  type NumberSetting,
  type NumberSettingKey,
  type Settings,
} from "@/lib/settings/definitions";

const TITLES: Record<NumberSetting["group"], string> = {
  scheduler: "Scheduler",
  limits: "Per-account limits",
  budgets: "Calls under a budget",
  retention: "History",
  heartbeat: "Heartbeat",
};

const ALL = Object.entries(NUMBER_SETTINGS) as [NumberSettingKey, NumberSetting][];

function save(typed: Record<string, string>): Promise<Settings> {
  return client.settings.update(
    Object.fromEntries(Object.entries(typed).map(([key, text]) => [key, optionalNumber(key, text)])),
  );
}

/** As its field starts: empty for the default. */
export function typedSetting(settings: Settings, key: NumberSettingKey): string {
  return settings[key] === NUMBER_SETTINGS[key].default ? "" : String(settings[key]);
}

export function NumberSettingField({ name }: { name: NumberSettingKey }): ReactNode {
  const setting = NUMBER_SETTINGS[name];
  return (
    <TextField
      name={name}
      label={setting.label}
      note={`${setting.min.toLocaleString("en")} to ${setting.max.toLocaleString("en")}`}
      unit={setting.unit}
      help={setting.help}
      inputMode="numeric"
      placeholder={`${setting.default.toLocaleString("en")} (default)`}
    />
  );
}

interface NumberSettingsProps {
  settings: Settings;
  groups: NumberSetting["group"][];
}

export function NumberSettings({ settings, groups }: NumberSettingsProps): ReactNode {
  return groups.map((group) => {
    const members = ALL.filter(([, setting]) => setting.group === group);
    const typed = members.map(([key]): [string, string] => [key, typedSetting(settings, key)]);
    return (
      <SavedSection
        key={group}
        title={TITLES[group]}
        description="An empty field takes its default."
        defaults={Object.fromEntries(typed)}
        save={save}
      >
        {members.map(([key]) => (
          <NumberSettingField key={key} name={key} />
        ))}
      </SavedSection>
    );
  });
}
