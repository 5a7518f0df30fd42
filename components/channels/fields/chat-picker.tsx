import { useMutation } from "@tanstack/react-query";
import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { client, type Outputs } from "@/components/api/client";
import { refusalOf } from "@/components/api/refusal";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/input";
import { Notice } from "@/components/ui/notice";
import { OutsideLink } from "@/components/ui/outside-link";
import { configToSend, type ChannelValues, type KindFieldsProps } from "../values";

type Chat = Outputs["channels"]["chats"]["chats"][number];

interface ChatPickerProps extends KindFieldsProps {
  kind: "telegram" | "slack" | "discord";
  /** What to do when the bot is in no chat. */
  ifNone: string;
}

export function ChatPicker({ channel, kind, ifNone }: ChatPickerProps): ReactNode {
  const form = useFormContext<ChannelValues>();
  const config = useWatch<ChannelValues, "config">({ name: "config" });
  const search = useMutation({
    mutationFn: () =>
      client.channels.chats({
        kind,
        config: configToSend(form.getValues(), channel),
        channelId: channel?.id,
      }),
  });
  const { bot, inviteUrl, chats = [] } = search.data ?? {};
  const chosen = chats.findIndex(
    ({ id, topicId = "" }) => id === config.chatId && topicId === (config.topicId ?? ""),
  );

  function choose({ id, name, topicId = "" }: Chat): void {
    form.setValue("config.chatId", id);
    if (kind === "telegram") form.setValue("config.topicId", topicId);
    if (!form.getValues("name")) form.setValue("name", name);
  }

  return (
    <>
      <Button icon={<Search />} busy={search.isPending} onClick={() => search.mutate()}>
        Find chats
      </Button>
      {search.error && <Notice tone="danger">{refusalOf(search.error).message}</Notice>}
      {bot && (
        <Notice tone={chats.length > 0 ? "success" : "info"} title={`The bot is ${bot}`}>
          {chats.length === 0 && `${ifNone} `}
          {inviteUrl && (
            <OutsideLink href={inviteUrl}>Add it to a {kind === "discord" ? "server" : "group"}</OutsideLink>
          )}
        </Notice>
      )}
      {chats.length > 0 && (
        <Field label="Chat">
          {(control) => (
            <Select
              {...control}
              value={chosen}
              onChange={({ target }) => choose(chats[Number(target.value)] as Chat)}
            >
              <option value={-1} disabled>
                Choose a chat
              </option>
              {chats.map(({ name }, index) => (
                <option key={index} value={index}>
                  {name}
                </option>
              ))}
            </Select>
          )}
        </Field>
      )}
    </>
  );
}
