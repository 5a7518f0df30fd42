import { useQuery } from "@tanstack/react-query";
import { LoaderCircle } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { api, client } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { useAction } from "@/components/api/use-action";
import { Button } from "@/components/ui/button";
import { ButtonRow } from "@/components/ui/button-row";
import { Dialog } from "@/components/ui/dialog";

const Report = dynamic(async () => (await import("./report")).Report, { ssr: false });

const POLL_MS = 500;

export function DryRunDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const query = useQuery(
    api.dryRuns.get.queryOptions({
      input: { id },
      refetchInterval: ({ state }) => (state.data?.report ? false : POLL_MS),
    }),
  );
  const cancel = useAction(() => client.dryRuns.cancel({ id }));
  const isOver = Boolean(query.data?.report);

  // Nobody could see it after this, so it must not go on spending.
  function close(): void {
    if (!isOver) cancel.mutate();
    onClose();
  }

  return (
    <Dialog
      wide
      title="Dry run"
      description="Its check and its reads are real, and its tokens count. Writes and deliveries are only shown."
      onClose={close}
    >
      <div aria-live="polite" className="space-y-5">
        <Loaded query={query}>
          {({ status, report }) =>
            report ? (
              <Report report={report} />
            ) : (
              <p className="flex items-center gap-2 py-6 text-muted-foreground">
                <LoaderCircle className="animate-spin" />
                {status === "queued" ? "Waiting for a worker…" : "Running…"}
              </p>
            )
          }
        </Loaded>
      </div>
      <ButtonRow>
        <Button onClick={close}>{isOver ? "Done" : "Cancel dry run"}</Button>
      </ButtonRow>
    </Dialog>
  );
}
