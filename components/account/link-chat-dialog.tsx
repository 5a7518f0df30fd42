import type { ReactNode } from "react";
import type { Outputs } from "@/components/api/client";
import { RelativeTime } from "@/components/time/instant";
import { useNow } from "@/components/time/use-now";
import { Button } from "@/components/ui/button";
import { ButtonRow } from "@/components/ui/button-row";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { OneTimeSecret } from "@/components/ui/one-time-secret";
import { OutsideLink } from "@/components/ui/outside-link";

type CodeProps = Outputs["linkedChats"]["issueCode"] & Pick<Outputs["linkedChats"]["list"], "bots">;

function Code({ code, expiresAt, bots }: CodeProps): ReactNode {
  if (useNow() > expiresAt.getTime())
    return <Notice tone="warning">The code has expired. Close this, and link again.</Notice>;
  return (
    <>
      <OneTimeSecret
        label="Code"
        secret={code}
        help="Whoever sends it can act as you, so give it to nobody."
      />
      <ul aria-label="Bots" className="list-disc space-y-1 pl-5 wrap-anywhere">
        {bots.map(({ kind, name }, index) => (
          <li key={index}>
            {name} on <span className="capitalize">{kind}</span>
            {kind === "telegram" && (
              <>
                {" · "}
                <OutsideLink href={`https://t.me/${name.slice(1)}?start=${code}`}>
                  Open with the code
                </OutsideLink>
              </>
            )}
          </li>
        ))}
      </ul>
      <Notice tone="info">
        Waiting for your message. The code expires <RelativeTime at={expiresAt} />. A wrong one gets no
        answer.
      </Notice>
    </>
  );
}

export function LinkChatDialog({
  linkedName,
  onClose,
  ...code
}: CodeProps & { linkedName?: string; onClose: () => void }): ReactNode {
  return (
    <Dialog
      title="Link a chat"
      description="Send this code to the bot, in a direct message."
      onClose={onClose}
    >
      {linkedName ? (
        <Notice tone="success">Linked. It is now your channel “{linkedName}”.</Notice>
      ) : (
        <Code {...code} />
      )}
      <ButtonRow>
        <Button variant={linkedName ? "primary" : undefined} onClick={onClose}>
          {linkedName ? "Done" : "Close"}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
