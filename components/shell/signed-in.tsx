"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { MeContext, useMeQuery } from "@/components/account/me";
import { Loaded } from "@/components/api/loaded";
import { refusalOf } from "@/components/api/refusal";
import { Notice } from "@/components/ui/notice";

const HoldNotice = dynamic(async () => (await import("@/components/status/hold-notice")).HoldNotice, {
  ssr: false,
});

/** Gives a page its account, and says on every page when the instance is unwell. */
export function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const query = useMeQuery();
  return (
    <Loaded query={query}>
      {(me) => (
        <MeContext value={me}>
          {query.error && (
            <Notice tone="danger" title="This page is not up to date">
              {refusalOf(query.error).message} The page will catch up by itself.
            </Notice>
          )}
          {me.instanceHeld && <HoldNotice />}
          {!query.error && !me.workerAlive && !me.instanceHeld && (
            <Notice tone="warning" title="No worker is running">
              Jobs do not run and results are not sent until one starts. On the server, run{" "}
              <code className="text-xs">belfry start</code> or <code className="text-xs">belfry worker</code>.
            </Notice>
          )}
          {children}
        </MeContext>
      )}
    </Loaded>
  );
}
