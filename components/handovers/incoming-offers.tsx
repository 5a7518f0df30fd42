"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useForm } from "react-hook-form";
import { client } from "@/components/api/client";
import { useAction } from "@/components/api/use-action";
import { Form } from "@/components/forms/form";
import { FormFooter } from "@/components/forms/submission";
import { paths } from "@/components/shell/paths";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { namePerson } from "@/components/users/people";
import { OfferedJob } from "./offered-job";
import { useOffers, type Offer } from "./offers";

function ReadingDialog({ latest, onClose }: { latest: Offer; onClose: () => void }): ReactNode {
  // A copy, so that the job cannot change under its reader: accepting one that has changed is refused.
  const [offer, read] = useState(latest);
  const router = useRouter();
  const form = useForm();
  const { id, job, from } = offer;
  const decline = useAction(() => client.handovers.withdraw({ id }).then(onClose), "The offer is declined.");
  return (
    <Dialog
      title={job.name}
      description={`Offered by ${namePerson(from)}. If you accept, it runs with your rights and counts towards your limit.`}
      onClose={onClose}
    >
      <Form
        form={form}
        save={() => client.handovers.accept({ id, revision: job.revision })}
        onSaved={() => router.push(paths.job(id))}
      >
        <OfferedJob offer={offer} />
        <div data-field="revision" className="empty:hidden">
          {latest.job.revision !== job.revision && (
            <Notice
              tone="warning"
              action={
                <Button size="sm" onClick={() => read(latest)}>
                  Read it again
                </Button>
              }
            >
              This job was changed after you read it.
            </Notice>
          )}
        </div>
        <FormFooter submit="Accept">
          <Button busy={decline.isPending} onClick={() => decline.mutate()}>
            Decline
          </Button>
        </FormFooter>
      </Form>
    </Dialog>
  );
}

export function IncomingOffers(): ReactNode {
  const offers = useOffers().filter(({ incoming }) => incoming);
  const [readingId, setReadingId] = useState<string>();
  const reading = offers.find(({ id }) => id === readingId);
  return (
    <>
      {offers.map((offer) => (
        <Notice
          key={offer.id}
          tone="info"
          title={`${offer.from.name} offers you the job “${offer.job.name}”`}
          action={
            <Button size="sm" onClick={() => setReadingId(offer.id)}>
              Read the offer
            </Button>
          }
        />
      ))}
      {reading && <ReadingDialog latest={reading} onClose={() => setReadingId(undefined)} />}
    </>
  );
}
