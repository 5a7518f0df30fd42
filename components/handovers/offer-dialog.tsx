import type { ReactNode } from "react";
import { client } from "@/components/api/client";
import type { Job } from "@/components/jobs/job";
import { peopleSource } from "@/components/users/people";
import { PersonDialog } from "@/components/users/person-dialog";

export function OfferDialog({ job, onClose }: { job: Job; onClose: () => void }): ReactNode {
  return (
    <PersonDialog
      title={`Hand over “${job.name}”`}
      description="They can read the job at once, and it stays yours until they accept. Its past runs and conversation stay with you."
      submit="Offer job"
      label="Offer it to"
      help="People with the cronjob grant."
      people={peopleSource(["recipients"], (q) => client.handovers.recipients({ q }))}
      act={(userId) => client.handovers.offer({ id: job.id, userId })}
      onClose={onClose}
    />
  );
}
