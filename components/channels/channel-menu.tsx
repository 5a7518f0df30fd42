import { Bell, BellOff } from "lucide-react";
import type { ReactNode } from "react";
import { client } from "@/components/api/client";
import { useAction } from "@/components/api/use-action";
import { EditMenu } from "@/components/forms/edit-menu";
import { MenuItem } from "@/components/ui/menu";
import type { Channel } from "./channel";
import { ChannelDialog } from "./channel-dialog";

export function ChannelMenu({ channel }: { channel: Channel }): ReactNode {
  const { id, name, isNotificationChannel } = channel;

  const toggleNotification = useAction(() =>
    client.settings.update({ notificationChannelId: isNotificationChannel ? null : id }),
  );
  return (
    <EditMenu
      name={name}
      edit={(close) => <ChannelDialog channel={channel} onClose={close} />}
      remove={{
        warning:
          "Jobs that send to it go on running, and keep their results in their conversations. Anything still waiting to be sent is parked in History.",
        act: () => client.channels.remove({ id }),
      }}
    >
      <MenuItem
        icon={isNotificationChannel ? <BellOff /> : <Bell />}
        unavailable={channel.scope === "personal" ? "Only an instance channel can be." : undefined}
        onSelect={() => toggleNotification.mutate()}
      >
        {isNotificationChannel ? "Unset" : "Set"} as notification channel
      </MenuItem>
    </EditMenu>
  );
}
