"use client";

import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { Button } from "@/components/ui/button";
import { ButtonRow } from "@/components/ui/button-row";
import { Dialog } from "@/components/ui/dialog";
import { Form } from "./form";
import { FormRefusal, SubmitButton } from "./submission";

interface ConfirmDialogProps {
  title: ReactNode;
  description: ReactNode;
  confirm: string;
  /** The starting values of any fields among `children`. */
  defaults?: Record<string, string>;
  act: (values: Record<string, string>) => Promise<unknown>;
  onClose: () => void;
  /** In place of `onClose`, once it is done: it goes to another page. */
  onDone?: () => void;
  children?: ReactNode;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({
  confirm,
  defaults,
  act,
  onDone,
  children,
  ...dialog
}: ConfirmDialogProps): ReactNode {
  const form = useForm({ defaultValues: defaults });
  return (
    <Dialog {...dialog}>
      <Form form={form} save={act} onSaved={onDone ?? dialog.onClose} leavesPage={Boolean(onDone)}>
        {children}
        <FormRefusal />
        <ButtonRow>
          <Button onClick={dialog.onClose}>Cancel</Button>
          <SubmitButton variant="danger">{confirm}</SubmitButton>
        </ButtonRow>
      </Form>
    </Dialog>
  );
}
