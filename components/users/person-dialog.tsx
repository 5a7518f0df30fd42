import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import type { Source } from "@/components/api/use-search";
import { FormDialog } from "@/components/forms/form-dialog";
import { SearchField } from "@/components/forms/search-field";
import { invalid } from "@/lib/base/problem";
import type { Person } from "./people";

interface PersonDialogProps extends Record<"title" | "description" | "submit" | "label", string> {
  help?: string;
  /** Those who can be chosen. */
  people: Source<Person>;
  act: (userId: string) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for one person, and does something with them. */
export function PersonDialog({ label, help, people, act, ...dialog }: PersonDialogProps): ReactNode {
  const form = useForm({ defaultValues: { userId: "" } });

  function save({ userId }: { userId: string }): Promise<unknown> {
    if (!userId) throw invalid("userId", "Choose a person.");
    return act(userId);
  }

  return (
    <FormDialog {...dialog} form={form} save={save}>
      <SearchField
        name="userId"
        label={label}
        help={help}
        source={people}
        prompt="Find a person"
        none="Choose a person"
      />
    </FormDialog>
  );
}
