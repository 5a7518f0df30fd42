"use client";

import type { ComponentProps, ReactNode } from "react";
import { useController, type ControllerRenderProps } from "react-hook-form";
import { CheckboxField } from "@/components/ui/checkbox";
import { Field, type ControlProps, type FieldLabels } from "@/components/ui/field";
import { Input, Select, Textarea } from "@/components/ui/input";
import { useFault } from "./submission";

export interface BoundProps extends FieldLabels {
  name: string;
  /** A fault that was found without asking the server. */
  error?: string;
}

type Binding = ControlProps & ControllerRenderProps<Record<string, string>>;

export function Bound({
  name,
  children,
  ...labels
}: BoundProps & { children: (binding: Binding) => ReactNode }): ReactNode {
  const { field } = useController<Record<string, string>>({ name });
  const fault = useFault(name);
  return (
    <Field {...labels} error={fault ?? labels.error}>
      {(control) => children({ ...control, ...field })}
    </Field>
  );
}

export function TextField(props: BoundProps & ComponentProps<"input"> & { unit?: string }): ReactNode {
  const { name, label, note, help, error, className, unit, ...input } = props;
  return (
    <Bound {...{ name, label, note, help, error, className }}>
      {(binding) => (
        <div className="flex items-center gap-2">
          <Input autoComplete="off" {...binding} {...input} />
          {unit && <span className="w-20 shrink-0 text-muted-foreground">{unit}</span>}
        </div>
      )}
    </Bound>
  );
}

export function TextareaField(
  props: BoundProps & ComponentProps<"textarea"> & { code?: boolean },
): ReactNode {
  const { name, label, note, help, className, code, ...textarea } = props;
  const asCode = { className: "min-h-16 font-mono", spellCheck: false, autoCapitalize: "none" };
  return (
    <Bound {...{ name, label, note, help, className }}>
      {(binding) => <Textarea {...binding} {...(code && asCode)} {...textarea} />}
    </Bound>
  );
}

export function SelectField(props: BoundProps & ComponentProps<"select">): ReactNode {
  const { name, label, note, help, className, ...select } = props;
  return (
    <Bound {...{ name, label, note, help, className }}>
      {(binding) => <Select {...binding} {...select} />}
    </Bound>
  );
}

export function ToggleField({
  name,
  ...props
}: ComponentProps<typeof CheckboxField> & { name: string }): ReactNode {
  const { field } = useController<Partial<Record<string, boolean>>>({ name });
  return <CheckboxField {...props} checked={field.value ?? false} onChange={field.onChange} />;
}
