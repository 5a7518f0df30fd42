"use client";

import { Cpu, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Loaded } from "@/components/api/loaded";
import { DialogButton } from "@/components/ui/dialog-button";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { useProviders, useProviderTest } from "./provider";
import { ProviderCard } from "./provider-card";
import { ProviderDialog } from "./provider-dialog";

export function ModelsPage(): ReactNode {
  const query = useProviders();
  const test = useProviderTest();
  return (
    <>
      <PageHeader
        title="Models"
        description="The providers that answer your jobs' prompts."
        actions={
          <DialogButton
            variant="primary"
            icon={<Plus />}
            dialog={(close) => <ProviderDialog test={test} onClose={close} />}
          >
            Add provider
          </DialogButton>
        }
      />
      <Loaded query={query}>
        {(providers) =>
          providers.map((provider) => <ProviderCard key={provider.id} provider={provider} test={test} />)
        }
      </Loaded>
      {query.data?.length === 0 && (
        <EmptyState icon={<Cpu />} title="No providers yet">
          Add Anthropic, OpenAI, Google, or a server of your own such as Ollama. Until then, only jobs with a
          fixed message can run.
        </EmptyState>
      )}
    </>
  );
}
