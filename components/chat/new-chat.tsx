"use client";

import { AlarmClock, CalendarClock, ListChecks, MessagesSquare } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useRef, useState, type ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { client } from "@/components/api/client";
import { useModelChoices } from "@/components/models/model-choices";
import { paths } from "@/components/shell/paths";
import { cn } from "@/components/ui/cn";
import { Notice } from "@/components/ui/notice";
import { ChatHeader } from "./chat-header";
import { AgentChoice } from "./composer/agent-choice";
import { Composer } from "./composer/composer";
import { ProjectChoice } from "./composer/project-choice";
import { useTyped } from "./composer/use-typed";
import { COLUMN } from "./conversation";

const STARTERS = [
  { icon: CalendarClock, text: "Every weekday at 9, give me one question to plan my day" },
  { icon: AlarmClock, text: "Remind me in 20 minutes to stretch" },
  { icon: ListChecks, text: "What is scheduled, and did anything fail?" },
];

function NoModel(): ReactNode {
  const { lacks } = useMe();
  if (useModelChoices()?.length !== 0) return null;
  return (
    <Notice tone="warning" title="No model is set up yet" className="w-full text-left">
      Commands such as <code className="text-xs">/status</code> work now. For the rest,{" "}
      {lacks.admin ? (
        "an admin has to add a provider"
      ) : (
        <Link href={paths.models} className="font-medium underline underline-offset-2">
          add a provider
        </Link>
      )}
      .
    </Notice>
  );
}

export function NewChat(): ReactNode {
  const router = useRouter();
  const { lacks } = useMe();
  const typed = useTyped("new");
  const [model, setModel] = useState<string | null>(null);
  const [projectId, setProjectId] = useState<string | null>(null);
  const [agent, setAgent] = useState<string | null>(null);
  // A first message that is refused is sent again to the same conversation.
  const made = useRef<string>(undefined);

  async function send(text: string): Promise<void> {
    const id = (made.current ??= (await client.conversations.create({ model, projectId, agent })).id);
    await client.conversations.startTurn({ id, text });
    router.push(paths.conversation(id));
  }

  return (
    <>
      <ChatHeader title="New chat" />
      <div className="flex grow overflow-y-auto">
        <div className={cn(COLUMN, "my-auto flex max-w-xl flex-col items-center gap-5 py-6 text-center")}>
          <div className="grid h-14 w-13 place-items-center rounded-t-full rounded-b-md bg-brand/10 pt-1 text-brand">
            <MessagesSquare className="size-6!" />
          </div>
          <div className="space-y-1.5">
            <h2 className="text-2xl font-semibold tracking-tight text-balance">
              {lacks.schedule ? "What is on your mind?" : "What should happen, and when?"}
            </h2>
            <p className="text-balance text-muted-foreground">
              {lacks.schedule ?? "Ask in plain words. Belfry sets up the job, or checks back here later."}
            </p>
          </div>
          <NoModel />
          {!lacks.schedule && (
            <ul aria-label="Examples" className="w-full space-y-2">
              {STARTERS.map(({ icon: Icon, text }) => (
                <li key={text}>
                  <button
                    type="button"
                    onClick={() => typed.offer(text)}
                    className="flex w-full items-center gap-3 rounded-xl border bg-card px-4 py-3 text-left shadow-xs hover:bg-muted"
                  >
                    <Icon className="text-brand" />
                    {text}
                  </button>
                </li>
              ))}
            </ul>
          )}
        </div>
      </div>
      <Composer typed={typed} send={send} model={model} onModel={setModel}>
        <ProjectChoice projectId={projectId} onProject={setProjectId} />
        <AgentChoice scope="personal" agent={agent} onAgent={setAgent} />
      </Composer>
    </>
  );
}
