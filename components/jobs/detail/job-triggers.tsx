import { useQuery } from "@tanstack/react-query";
import { RefreshCw } from "lucide-react";
import Link from "next/link";
import { useEffect, useState, type ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { api, client } from "@/components/api/client";
import { ConfirmDialog } from "@/components/forms/confirm-dialog";
import { lackOfControl } from "@/components/jobs/actions";
import type { Job } from "@/components/jobs/job";
import { newWebhookUrls } from "@/components/jobs/new-webhook-urls";
import { paths } from "@/components/shell/paths";
import { Section } from "@/components/ui/card";
import { CodeBlock } from "@/components/ui/code-block";
import { DialogButton } from "@/components/ui/dialog-button";
import { Fact, Facts } from "@/components/ui/facts";
import { OneTimeSecret } from "@/components/ui/one-time-secret";

function Webhook({ job }: { job: Job }): ReactNode {
  const lack = lackOfControl(job, useMe());
  const [url, setUrl] = useState(() => newWebhookUrls.get(job.id));
  useEffect(() => void newWebhookUrls.delete(job.id), [job.id]);
  return (
    <Section
      title="Webhook"
      description="Each POST to its secret URL runs the job, which is given the body. A repeat within 5 minutes is dropped."
      action={
        <DialogButton
          size="sm"
          icon={<RefreshCw />}
          disabled={Boolean(lack)}
          title={lack}
          dialog={(close) => (
            <ConfirmDialog
              title="Make a new URL?"
              description="Any earlier URL stops working at once. The new one is shown only once."
              confirm="Make a new URL"
              act={async () => setUrl((await client.jobs.rotateWebhook({ id: job.id })).webhookUrl)}
              onClose={close}
            />
          )}
        >
          New URL
        </DialogButton>
      }
    >
      {url && (
        <>
          <OneTimeSecret label="Webhook URL" secret={url} help="Anyone who has it can run this job." />
          <CodeBlock>{`curl --data 'Hello' ${url}`}</CodeBlock>
        </>
      )}
    </Section>
  );
}

function JobLink({ id, name }: { id: string; name: string }): ReactNode {
  return (
    <Link href={paths.job(id)} prefetch={false} className="link block w-fit">
      <bdi>{name}</bdi>
    </Link>
  );
}

export function JobTriggers({ job }: { job: Job }): ReactNode {
  const followers = useQuery(api.jobs.list.queryOptions({ input: { follows: job.id } })).data?.items ?? [];
  return (
    <>
      {job.webhook && <Webhook job={job} />}
      {(job.after !== null || followers.length > 0) && (
        <Section title="Linked jobs">
          <Facts>
            <Fact label="Runs after">
              {job.after && <JobLink id={job.after} name={job.afterName ?? "Another job"} />}
            </Fact>
            <Fact label="Followed by">
              {followers.length > 0 &&
                followers.map(({ id, name }) => <JobLink key={id} id={id} name={name} />)}
            </Fact>
          </Facts>
        </Section>
      )}
    </>
  );
}
