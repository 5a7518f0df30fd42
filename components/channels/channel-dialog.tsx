import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { ButtonRow } from "@/components/ui/button-row";
import { Dialog } from "@/components/ui/dialog";
import { AddedChannel } from "./added-channel";
import type { Channel, NewChannel } from "./channel";
import { ChannelForm } from "./channel-form";

export function ChannelDialog({ channel, onClose }: { channel?: Channel; onClose: () => void }): ReactNode {
  const [added, setAdded] = useState<NewChannel>();
  if (added) {
    return (
      <Dialog
        title={`${added.name} is added`}
        description={added.secret ? "Copy its secret before you close this." : "Check that it works."}
        onClose={onClose}
      >
        <AddedChannel channel={added} />
        <ButtonRow>
          <Button variant={added.unconfirmed ? "outline" : "primary"} onClick={onClose}>
            Done
          </Button>
        </ButtonRow>
      </Dialog>
    );
  }
  return (
    <Dialog
      title={channel ? `Edit ${channel.name}` : "Add a channel"}
      description="A place that receives the results of the jobs you point at it."
      onClose={onClose}
    >
      <ChannelForm channel={channel} onSaved={channel ? onClose : setAdded}>
        <Button onClick={onClose}>Cancel</Button>
      </ChannelForm>
    </Dialog>
  );
}
