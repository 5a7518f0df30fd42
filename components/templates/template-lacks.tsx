import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { useModelChoices } from "@/components/models/model-choices";
import { paths } from "@/components/shell/paths";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { lacksFor } from "@/lib/templates/fill";
import type { Template } from "@/lib/templates/template";

export function TemplateLacks({ template }: { template: Template }): ReactNode {
  const me = useMe();
  const { model, web } = lacksFor(template, me, useModelChoices()?.length !== 0);
  // In a new tab, so that the answers stay.
  const way = (label: string, href: string): ReactNode =>
    !me.lacks.admin && (
      <ButtonLink size="sm" href={href} target="_blank">
        {label}
      </ButtonLink>
    );
  return (
    <>
      {model && (
        <Notice tone="warning" title="This needs a model" action={way("Open Models", paths.models)}>
          {model}
        </Notice>
      )}
      {web && (
        <Notice
          tone="warning"
          title="This cannot be saved yet"
          action={
            me.grants.includes("web")
              ? way("Open Plugins", paths.plugins)
              : way("Open your grants", paths.user(me.id))
          }
        >
          {web}
        </Notice>
      )}
    </>
  );
}
