import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useController } from "react-hook-form";
import { Options } from "@/components/forms/options";
import { useFault } from "@/components/forms/submission";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/input";

interface PickedListProps {
  name: string;
  label: string;
  prompt: string;
  help: string;
  choices: string[];
}

/** Some of `choices`, in the order in which they were picked. */
export function PickedList({ name, label, prompt, help, choices }: PickedListProps): ReactNode {
  const { value: picked, onChange } = useController<Record<string, string[]>>({ name }).field as {
    value: string[];
    onChange: (picked: string[]) => void;
  };
  const left = choices.filter((choice) => !picked.includes(choice));
  return (
    <Field label={label} note="Optional" help={help} error={useFault(name)}>
      {(control) => (
        <>
          {picked.length > 0 && (
            <ol className="flex flex-wrap gap-1.5">
              {picked.map((item) => (
                <li key={item} className="flex items-center rounded-lg bg-muted pl-2.5 text-xs wrap-anywhere">
                  {item}
                  <Button
                    variant="ghost"
                    size="icon"
                    aria-label={`Remove ${item}`}
                    icon={<X />}
                    onClick={() => {
                      onChange(picked.filter((other) => other !== item));
                      document.getElementById(control.id)?.focus();
                    }}
                  />
                </li>
              ))}
            </ol>
          )}
          <Select
            {...control}
            name={name}
            value=""
            onChange={(event) => onChange([...picked, event.target.value])}
          >
            <Options
              labels={{
                "": left.length > 0 ? prompt : "There are no more",
                ...Object.fromEntries(left.map((choice) => [choice, choice])),
              }}
            />
          </Select>
        </>
      )}
    </Field>
  );
}
