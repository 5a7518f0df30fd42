import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { client, type Inputs } from "@/components/api/client";
import { useAction } from "@/components/api/use-action";
import { Button } from "@/components/ui/button";
import { DryRunDialog } from "./dry-run-dialog";

/** `input` is asked for at the click, so that a form gives what is typed by then. */
export function DryRunButton({ input }: { input: () => Inputs["dryRuns"]["create"] }): ReactNode {
  const { mutate, isPending, data, reset } = useAction(async () => client.dryRuns.create(input()));
  return (
    <>
      <Button icon={<FlaskConical />} busy={isPending} onClick={() => mutate()}>
        Dry run
      </Button>
      {data && <DryRunDialog id={data.id} onClose={reset} />}
    </>
  );
}
