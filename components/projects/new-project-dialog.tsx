import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useForm, useWatch } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { client } from "@/components/api/client";
import { SelectField, TextField } from "@/components/forms/fields";
import { FormDialog } from "@/components/forms/form-dialog";
import { Options } from "@/components/forms/options";
import { paths } from "@/components/shell/paths";
import type { Project } from "./project";

type Values = Pick<Project, "name" | "kind"> & { path: string };

const HELP = {
  managed: "Belfry keeps the folder. Commands run in a sandbox that sees nothing else, with no network.",
  host: "Commands run with no sandbox, and can reach all that Belfry can. A model's commands and writes ask first.",
};

export function NewProjectDialog({ onClose }: { onClose: () => void }): ReactNode {
  const router = useRouter();
  const { lacks } = useMe();
  const form = useForm<Values>({ defaultValues: { name: "", kind: "managed", path: "" } });
  const kind = useWatch({ control: form.control, name: "kind" });

  async function create({ path, ...values }: Values): Promise<void> {
    const { id } = await client.projects.create({ ...values, ...(kind === "host" && { path }) });
    router.push(paths.project(id));
  }

  return (
    <FormDialog
      title="New project"
      description="Only its members see its files. You are the first, and can add others."
      submit="Create project"
      form={form}
      save={create}
      onClose={onClose}
    >
      <TextField name="name" label="Name" placeholder="Weekly reports" />
      <SelectField
        name="kind"
        label="Kind"
        disabled={Boolean(lacks.hostProject)}
        help={`${HELP[kind]} ${lacks.hostProject ?? ""}`}
      >
        <Options
          labels={{ managed: "Managed: a new folder, in a sandbox", host: "Host: a folder on the server" }}
        />
      </SelectField>
      {kind === "host" && (
        <TextField
          name="path"
          label="Folder"
          placeholder="/srv/reports"
          spellCheck={false}
          autoCapitalize="none"
        />
      )}
    </FormDialog>
  );
}
