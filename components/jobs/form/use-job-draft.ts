import { useEffect, useState } from "react";
import { useForm, type UseFormReturn } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { forgetDraft, readDraft, writeDraft } from "@/components/forms/drafts";
import type { JobValues } from "./values";

/** What the typing started from. A restored edit keeps its own, so that it still meets a conflict. */
export interface Baseline {
  revision?: number;
  values: JobValues;
}

export interface JobDraft {
  form: UseFormReturn<JobValues>;
  baseline: Baseline;
  rebase: (baseline: Baseline) => void;
  isRestored: boolean;
  /** Returns the form to how it would have opened with no draft. */
  discard: () => void;
  forget: () => void;
}

/** The builder's form, kept in this tab for this account through a reload or an expired sign-in. */
export function useJobDraft(jobId: string | null, fresh: Baseline): JobDraft {
  const name = `${useMe().id} job ${jobId ?? "new"}`;
  const [restored, setRestored] = useState(() => readDraft<{ baseline: Baseline; values: JobValues }>(name));
  const [baseline, rebase] = useState(restored?.baseline ?? fresh);
  const form = useForm({ defaultValues: { ...fresh.values, ...restored?.values } });

  useEffect(() => {
    function keep(): void {
      const typed = form.getValues();
      // A browser may write its storage to disk.
      const values = { ...typed, watch: { ...typed.watch, password: "" } };
      if (JSON.stringify(values) === JSON.stringify(baseline.values)) forgetDraft(name);
      else writeDraft(name, { baseline, values });
    }
    keep();
    return form.subscribe({ formState: { values: true }, callback: keep });
  }, [form, name, baseline]);

  function discard(): void {
    form.reset(fresh.values);
    rebase(fresh);
    setRestored(undefined);
  }

  return { form, baseline, rebase, isRestored: Boolean(restored), discard, forget: () => forgetDraft(name) };
}
