import { useMutation } from "@tanstack/react-query";
import { Send } from "lucide-react";
import type { ReactNode } from "react";
import { client } from "@/components/api/client";
import { TestOutcome } from "@/components/api/test-outcome";
import { Button } from "@/components/ui/button";

interface ChannelTestProps {
  id: string;
  action?: string;
  success?: string;
  /** They stand beside the button. */
  children: ReactNode;
}

export function ChannelTest({
  id,
  action = "Send a test",
  success = "The test message arrived.",
  children,
}: ChannelTestProps): ReactNode {
  const test = useMutation({
    async mutationFn() {
      const { ok, error } = await client.channels.test({ id });
      return { ok, message: error ?? success };
    },
  });
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div className="min-w-52 flex-1 wrap-anywhere text-muted-foreground">{children}</div>
        <Button size="sm" icon={<Send />} busy={test.isPending} onClick={() => test.mutate()}>
          {action}
        </Button>
      </div>
      <TestOutcome test={test} />
    </>
  );
}
