"use client";

import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { paths } from "@/components/shell/paths";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { PLUGINS } from "@/lib/plugins/definitions";
import { SearchForm } from "./search-form";

export function WebSettings(): ReactNode {
  const query = useQuery(api.webSearch.get.queryOptions());
  return (
    <>
      <PageHeader
        back={{ href: paths.plugins, label: "Plugins" }}
        title="web"
        badge={<Badge>{PLUGINS.web.title}</Badge>}
        description={PLUGINS.web.description}
      />
      <Section
        title="Search"
        description="Models are offered the WebSearch tool once a service is set. The other tools need no set-up."
      >
        <Loaded query={query}>{(stored) => <SearchForm stored={stored} />}</Loaded>
      </Section>
      <p className="text-muted-foreground">
        Tools and watches reach only public addresses, and the private hosts that are allowed under{" "}
        <Link href={paths.general} className="link">
          General
        </Link>
        .
      </p>
    </>
  );
}
