"use client";

import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState, useTransition, type ReactNode } from "react";
import { FormProvider, type FieldValues, type Path, type UseFormReturn } from "react-hook-form";
import { refusalOf } from "@/components/api/refusal";
import { fieldAtFault, revealFirstFault } from "./fault";
import { Submission, type Fault } from "./submission";

interface FormProps<Values extends FieldValues, Result> {
  form: UseFormReturn<Values>;
  save: (values: Values) => Promise<Result>;
  onSaved?: (result: Result) => void;
  /** Tells it apart where a page has several. */
  label?: string;
  /** `onSaved` goes to another page, so this one is not fetched again. */
  leavesPage?: boolean;
  children: ReactNode;
}

/** The server judges the input. Its refusal is put at the field that it names, and nothing typed is lost. */
export function Form<Values extends FieldValues, Result>(props: FormProps<Values, Result>): ReactNode {
  const { form, save, onSaved, label, leavesPage, children } = props;
  const element = useRef<HTMLFormElement>(null);
  const [fault, setFault] = useState<Fault>();
  // Stays busy while `onSaved` navigates, so that a second click cannot save twice.
  const [isLeaving, leave] = useTransition();

  const { mutate, isPending } = useMutation({
    mutationFn: () => save(form.getValues()),
    meta: { leavesPage },
    onMutate: () => setFault(undefined),
    onSuccess: (result) => leave(() => onSaved?.(result)),
    onError: (error) => {
      const refusal = refusalOf(error);
      setFault({ ...refusal, shownAt: fieldAtFault(element.current, refusal.field) });
    },
  });

  useEffect(() => {
    if (!fault?.shownAt) return;
    revealFirstFault(element.current);
    const name = fault.shownAt as Path<Values>;
    const refused = JSON.stringify(form.getValues(name));
    return form.subscribe({
      formState: { values: true },
      callback: () => JSON.stringify(form.getValues(name)) !== refused && setFault(undefined),
    });
  }, [fault, form]);

  return (
    <FormProvider {...form}>
      <Submission value={{ busy: isPending || isLeaving, fault }}>
        {/* POST keeps a password out of the address, should the form be sent before its script loads. */}
        <form
          ref={element}
          method="post"
          aria-label={label}
          className="space-y-4"
          onSubmit={(event) => {
            event.preventDefault();
            mutate();
          }}
        >
          {children}
        </form>
      </Submission>
    </FormProvider>
  );
}
