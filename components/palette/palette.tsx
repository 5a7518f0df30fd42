import { X } from "lucide-react";
import { useRouter } from "next/navigation";
import { Dialog } from "radix-ui";
import { useState, type ReactNode } from "react";
import type { Me } from "@/components/account/me";
import type { Job } from "@/components/jobs/job";
import { Button } from "@/components/ui/button";
import { ChoiceSearch } from "@/components/ui/choice-search";
import { DialogFrame } from "@/components/ui/dialog";
import type { Controls } from "./controls";
import { useFixedGroups } from "./use-fixed-groups";
import { useFoundGroups } from "./use-found-groups";
import { useJobChoices } from "./use-job-choices";

export interface PaletteProps {
  me: Me;
  onClose: () => void;
  onNavigate: () => void;
}

export function Palette({ me, onClose, onNavigate }: PaletteProps): ReactNode {
  const router = useRouter();
  const [text, setText] = useState("");
  // The found job whose actions are listed, and the text that found it.
  const [chosen, setChosen] = useState<{ job: Job; text: string }>();

  const controls: Controls = {
    close: onClose,
    go(href) {
      onClose();
      onNavigate();
      router.push(href);
    },
    enter(job) {
      setChosen({ job, text });
      setText("");
    },
    back() {
      setChosen(undefined);
      setText(chosen?.text ?? "");
    },
  };
  const fixed = useFixedGroups(me, text, controls);
  const found = useFoundGroups(me, chosen?.text ?? text, controls);
  const ofJob = useJobChoices(me, chosen?.job, text, controls);

  return (
    <DialogFrame
      aria-describedby={undefined}
      className="max-w-xl overflow-hidden"
      onClose={onClose}
      onEscapeKeyDown={(event) => {
        if (!chosen) return;
        event.preventDefault();
        controls.back();
      }}
    >
      <Dialog.Title className="sr-only">Command palette</Dialog.Title>
      <ChoiceSearch
        label={chosen ? "Choose what to do with the job" : "Find a page, job, chat or action"}
        text={text}
        onText={setText}
        {...(chosen
          ? { groups: [{ heading: chosen.job.name, choices: ofJob }] }
          : { groups: [...fixed, ...found.groups], status: found.status })}
      />
      <Button
        variant="ghost"
        size="icon"
        aria-label="Close"
        icon={<X />}
        onClick={onClose}
        className="absolute top-2 right-2"
      />
    </DialogFrame>
  );
}
