import type { ReactNode } from "react";
import { client } from "@/components/api/client";
import { TestOutcome } from "@/components/api/test-outcome";
import { useAction } from "@/components/api/use-action";
import { EditMenu } from "@/components/forms/edit-menu";
import { RelativeTime } from "@/components/time/instant";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/card";
import { countOf } from "@/components/ui/count";
import { Notice } from "@/components/ui/notice";
import { formatDollars } from "@/lib/usage/definitions";
import { useModelChoices } from "./model-choices";
import { KIND_LABELS, type Provider, type ProviderTest } from "./provider";
import { ProviderDialog } from "./provider-dialog";
import { RemoveProviderDialog } from "./remove-provider-dialog";

function ModelLine({
  provider,
  model,
  test,
}: {
  provider: Provider;
  model: string;
  test: ProviderTest;
}): ReactNode {
  const fullName = `${provider.name}/${model}`;
  const isDefault = useModelChoices()?.some((choice) => choice.isDefault && choice.id === fullName);
  const makeDefault = useAction(
    () => client.settings.update({ defaultModel: fullName }),
    `${fullName} is now the default.`,
  );
  const price = provider.prices[model];
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-2 gap-y-1.5 px-3 py-2.5">
      <div className="min-w-0 grow basis-full sm:basis-0">
        <p className="font-mono text-xs font-medium wrap-anywhere">{model}</p>
        <p className="text-xs text-muted-foreground">
          {price
            ? `${formatDollars(price.input)} in, ${formatDollars(price.output)} out, a million tokens`
            : "No prices set"}
        </p>
      </div>
      {isDefault ? (
        <Badge tone="brand">Default</Badge>
      ) : (
        <Button variant="ghost" size="sm" busy={makeDefault.isPending} onClick={() => makeDefault.mutate()}>
          Make default
        </Button>
      )}
      <Button
        size="sm"
        aria-label={`Test ${model}`}
        busy={test.isPending && test.variables.id === provider.id && test.variables.model === model}
        onClick={() => test.mutate({ id: provider.id, model })}
      >
        Test
      </Button>
    </li>
  );
}

function describe({ kind, baseUrl, hasKey, maxConcurrent }: Provider): string {
  const limit = maxConcurrent && `${countOf(maxConcurrent, "call")} at once`;
  return [KIND_LABELS[kind], baseUrl, hasKey ? "Key stored" : "No key", limit].filter(Boolean).join(" · ");
}

/** `test` is the page's latest test, which may be of another provider. */
export function ProviderCard({ provider, test }: { provider: Provider; test: ProviderTest }): ReactNode {
  const isTested = test.variables?.id === provider.id;
  const menu = (
    <EditMenu
      name={provider.name}
      edit={(close) => <ProviderDialog provider={provider} test={test} onClose={close} />}
      remove={(close) => <RemoveProviderDialog provider={provider} onClose={close} />}
    />
  );
  return (
    <Section title={provider.name} description={describe(provider)} action={menu}>
      {provider.probeAt && (
        <Notice tone="warning" title="Its jobs are held for lack of credit">
          Belfry asks it again <RelativeTime at={provider.probeAt} />. A test that works, or an edit, releases
          them at once.
        </Notice>
      )}
      <ul aria-label={`Models of ${provider.name}`} className="divide-y rounded-lg border">
        {provider.models.map((model) => (
          <ModelLine key={model} provider={provider} model={model} test={test} />
        ))}
      </ul>
      {isTested && <TestOutcome test={test} />}
    </Section>
  );
}
