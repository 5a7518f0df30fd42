import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { client } from "@/components/api/client";
import { ConfirmDialog } from "@/components/forms/confirm-dialog";
import { TextField } from "@/components/forms/fields";
import { FormDialog } from "@/components/forms/form-dialog";
import type { Project } from "./project";

interface ProjectDialogProps {
  project: Project;
  onClose: () => void;
  onDone?: () => void;
}

export function RenameDialog({ project: { id, name }, onClose }: ProjectDialogProps): ReactNode {
  const form = useForm({ defaultValues: { name } });
  return (
    <FormDialog
      title="Rename the project"
      description="Its files and its jobs stay as they are."
      submit="Rename"
      form={form}
      save={(values) => client.projects.update({ id, ...values })}
      onClose={onClose}
    >
      <TextField name="name" label="Name" />
    </FormDialog>
  );
}

export function LeaveDialog({ project: { id, name }, ...dialog }: ProjectDialogProps): ReactNode {
  const { id: userId } = useMe();
  return (
    <ConfirmDialog
      title={`Leave “${name}”?`}
      description="You lose its files, and your jobs in it are skipped until its owner adds you again."
      confirm="Leave"
      act={() => client.projects.removeMember({ id, userId })}
      {...dialog}
    />
  );
}

export function RemoveProjectDialog({
  project: { id, name, kind },
  ...dialog
}: ProjectDialogProps): ReactNode {
  const files =
    kind === "managed" ? "All its files are deleted for good." : "Its folder stays on the server as it is.";
  return (
    <ConfirmDialog
      title={`Remove “${name}”?`}
      description={`${files} Its members' jobs in it are kept, and skipped until they are given another project.`}
      confirm="Remove"
      act={() => client.projects.remove({ id })}
      {...dialog}
    />
  );
}
