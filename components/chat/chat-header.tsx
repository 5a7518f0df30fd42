import { PanelLeft } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { ConversationList } from "./list/conversation-list";

/** On a narrow screen it also opens the list, which has no room beside the chat. */
export function ChatHeader({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  const [listing, setListing] = useState(false);
  const close = (): void => setListing(false);
  return (
    <div className="flex h-14 shrink-0 items-center gap-2 border-b px-4 sm:px-6">
      <Button
        variant="ghost"
        size="icon"
        aria-label="Conversations"
        icon={<PanelLeft />}
        onClick={() => setListing(true)}
        className="-ml-2 md:hidden"
      />
      <h1 dir="auto" title={title} className="min-w-0 grow truncate text-left text-[0.9375rem] font-semibold">
        {title}
      </h1>
      {children}
      {listing && (
        <Dialog
          title="Conversations"
          description="Your chats, and the jobs filed under them."
          onClose={close}
        >
          <ConversationList onNavigate={close} />
        </Dialog>
      )}
    </div>
  );
}
