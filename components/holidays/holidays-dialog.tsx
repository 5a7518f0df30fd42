import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { client } from "@/components/api/client";
import { refusalOf } from "@/components/api/refusal";
import { TextareaField, TextField } from "@/components/forms/fields";
import { FormDialog } from "@/components/forms/form-dialog";
import { Field } from "@/components/ui/field";
import { FileInput } from "@/components/ui/input";
import { formatDateList } from "@/lib/schedule/date-list";
import type { Holidays } from "./holidays";

export function HolidaysDialog({ saved, onClose }: { saved?: Holidays; onClose: () => void }): ReactNode {
  const form = useForm({
    defaultValues: { name: saved?.name ?? "", dates: formatDateList(saved?.dates ?? [], "\n") },
  });
  const upload = useMutation({
    mutationFn: async (file: File) => client.holidays.read({ dates: await file.text() }),
    onSuccess({ name, dates }) {
      form.setValue("dates", [form.getValues("dates").trim(), dates].filter(Boolean).join("\n"));
      if (!form.getValues("name")) form.setValue("name", name);
    },
  });
  return (
    <FormDialog
      title={saved?.name ?? "Add a holiday calendar"}
      description="A job that uses it has no slots on these dates, in its own time zone."
      form={form}
      save={(values) =>
        saved ? client.holidays.update({ id: saved.id, ...values }) : client.holidays.create(values)
      }
      submit="Save calendar"
      confirmation={saved && "Saved. The jobs that use it follow the new dates."}
      onClose={onClose}
    >
      <TextField name="name" label="Name" placeholder="Office closed" />
      <TextareaField
        code
        name="dates"
        label="Dates"
        placeholder={"1 May\n24 Dec to 2 Jan"}
        help="A date or a range on each line. With no year, it is the next such date."
        style={{ minHeight: "12rem", maxHeight: "20rem" }}
      />
      <Field
        label="Or add those of an ICS file"
        help="Its whole-day events of this year and the next four are added above, for you to look over."
        error={upload.error ? refusalOf(upload.error).message : undefined}
      >
        {(control) => (
          <FileInput
            {...control}
            accept=".ics,text/calendar"
            onChange={({ target }) => target.files?.[0] && upload.mutate(target.files[0])}
          />
        )}
      </Field>
    </FormDialog>
  );
}
