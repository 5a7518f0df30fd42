import type { ReactNode } from "react";
import { SelectField } from "@/components/forms/fields";
import { Options } from "@/components/forms/options";

export function SendOnly(): ReactNode {
  return (
    <SelectField
      name="config.sendOnly"
      label="The bot"
      help="It answers people who have linked a chat. Choose to only send if another program reads this bot's messages."
    >
      <Options labels={{ "": "Sends and answers", true: "Only sends" }} />
    </SelectField>
  );
}
