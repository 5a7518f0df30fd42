import type { ReactNode } from "react";
import { client } from "@/components/api/client";
import { useAction } from "@/components/api/use-action";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { namePerson } from "@/components/users/people";
import { useOffers } from "./offers";

export function OutgoingOffer({ jobId }: { jobId: string }): ReactNode {
  const offer = useOffers().find(({ id }) => id === jobId);
  const withdraw = useAction(() => client.handovers.withdraw({ id: jobId }), "The offer is withdrawn.");
  if (!offer) return null;
  return (
    <Notice
      tone="info"
      title={`Offered to ${namePerson(offer.to)}`}
      action={
        <Button size="sm" busy={withdraw.isPending} onClick={() => withdraw.mutate()}>
          Withdraw offer
        </Button>
      }
    >
      They can read this job. It stays yours until they accept.
    </Notice>
  );
}
