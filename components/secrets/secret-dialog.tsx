import type { ReactNode } from "react";
import { useForm, useFormContext, useWatch } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { client } from "@/components/api/client";
import { SelectField, TextareaField, TextField } from "@/components/forms/fields";
import { FormDialog } from "@/components/forms/form-dialog";
import { Options } from "@/components/forms/options";
import { useProjects } from "@/components/projects/project";
import { Notice } from "@/components/ui/notice";
import type { Secret } from "./secret";
import { AgentsField, JobsField, type Target } from "./target-fields";

interface Values {
  name: string;
  value: string;
  hosts: string;
  projectId: string;
  jobs: Target[];
  agents: Target[];
}

function save({ name, value, hosts, projectId, jobs, agents }: Values, saved?: Secret): Promise<Secret> {
  const targets = { jobIds: jobs.map(({ id }) => id), agentIds: agents.map(({ id }) => id) };
  const own = { name, value, hosts: hosts.split(/[\s,]+/).filter(Boolean) };
  if (!saved) return client.secrets.create({ ...own, ...targets, projectId });
  return client.secrets.update({ id: saved.id, ...(saved.manageable && own), ...targets });
}

function HomeField(): ReactNode {
  const me = useMe();
  const { resetField } = useFormContext<Values>();
  const own = useProjects().data?.filter(({ ownerId }) => ownerId === me.id) ?? [];
  if (own.length === 0) return null;
  return (
    <SelectField name="projectId" label="Belongs to" onInput={() => resetField("jobs")}>
      <Options
        labels={{ "": "Me", ...Object.fromEntries(own.map(({ id, name }) => [id, `The project “${name}”`])) }}
      />
    </SelectField>
  );
}

interface SecretDialogProps {
  secret?: Secret;
  /** For a new secret of this project. */
  projectId?: string;
  onClose: () => void;
}

export function SecretDialog({ secret, projectId: given, onClose }: SecretDialogProps): ReactNode {
  const { lacks } = useMe();
  const form = useForm<Values>({
    defaultValues: {
      name: secret?.name ?? "",
      value: "",
      hosts: secret?.hosts.join(", ") ?? "",
      projectId: secret?.projectId ?? given ?? "",
      jobs: secret?.jobs ?? [],
      agents: secret?.agents ?? [],
    },
  });
  const projectId = useWatch({ control: form.control, name: "projectId" });
  return (
    <FormDialog
      title={secret?.name ?? "Add a secret"}
      description="A model is told only its name and hosts."
      submit="Save secret"
      confirmation="The secret is saved."
      form={form}
      save={(values) => save(values, secret)}
      onClose={onClose}
    >
      {secret?.manageable !== false && (
        <>
          <TextField
            name="name"
            label="Name"
            placeholder="GITHUB_TOKEN"
            spellCheck={false}
            help="A command or a check reads it as $NAME. A request holds it as {{NAME}}."
          />
          <TextareaField
            code
            name="value"
            label="Value"
            autoComplete="off"
            help={
              secret
                ? "Leave it empty to keep the one that is stored."
                : "It is encrypted, and never shown again."
            }
          />
          <TextField
            name="hosts"
            label="Hosts"
            note="Optional"
            placeholder="api.github.com"
            autoCapitalize="none"
            help="The only hosts that a web request may carry it to. With none, it is for commands and checks alone."
          />
        </>
      )}
      {!secret && !given && <HomeField />}
      {!lacks.schedule && <JobsField projectId={projectId || null} />}
      <AgentsField />
      <Notice tone="warning">
        It is masked in what is stored and sent, but a command that the model writes could still reveal it, or
        send it anywhere.{projectId && " So could any member of the project, since each may use it there."}
      </Notice>
    </FormDialog>
  );
}
