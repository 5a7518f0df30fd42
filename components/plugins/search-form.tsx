import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useForm, useWatch } from "react-hook-form";
import { toast } from "sonner";
import { client, type Outputs } from "@/components/api/client";
import { TestOutcome } from "@/components/api/test-outcome";
import { SelectField, TextField } from "@/components/forms/fields";
import { Form } from "@/components/forms/form";
import { Options } from "@/components/forms/options";
import { FormFooter } from "@/components/forms/submission";
import { Button } from "@/components/ui/button";
import { BRAVE_URL } from "@/lib/web/definitions";

export function SearchForm({ stored }: { stored: Outputs["webSearch"]["get"] }): ReactNode {
  const form = useForm({ defaultValues: { kind: stored.kind ?? "", url: stored.url ?? "", apiKey: "" } });
  const kind = useWatch({ control: form.control, name: "kind" });
  const test = useMutation({ mutationFn: () => client.webSearch.test(form.getValues()) });

  function choose(chosen: string): void {
    form.reset({ kind: chosen, url: (chosen === stored.kind && stored.url) || "", apiKey: "" });
    test.reset();
  }

  function confirm(): void {
    form.setValue("apiKey", "");
    toast.success("Search: saved.");
  }

  return (
    <Form form={form} label="Search" save={(values) => client.webSearch.set(values)} onSaved={confirm}>
      <SelectField name="kind" label="Service" onChange={({ target }) => choose(target.value)}>
        <Options labels={{ "": "None", searxng: "SearXNG", brave: "Brave Search" }} />
      </SelectField>
      {kind === "searxng" && (
        <TextField
          name="url"
          label="Address"
          placeholder="http://localhost:8080"
          help="Its settings.yml must list json under search.formats. It may be on the private network."
        />
      )}
      {kind === "brave" && (
        <>
          <TextField
            name="apiKey"
            label="API key"
            type="password"
            autoComplete="new-password"
            help={stored.hasApiKey ? "Leave it empty to keep the stored key." : "It is never shown again."}
          />
          <TextField
            name="url"
            label="Address"
            note="Optional"
            placeholder={BRAVE_URL}
            help="Change it only for a proxy."
          />
        </>
      )}
      <TestOutcome test={test} />
      <FormFooter submit="Save">
        {kind && (
          <Button busy={test.isPending} onClick={() => test.mutate()}>
            Test
          </Button>
        )}
      </FormFooter>
    </Form>
  );
}
