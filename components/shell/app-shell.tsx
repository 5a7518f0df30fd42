"use client";

import { NuqsAdapter } from "nuqs/adapters/next/app";
import type { ReactNode } from "react";
import { useMeQuery } from "@/components/account/me";
import { Sidebar } from "./sidebar";
import { SignedIn } from "./signed-in";

export function AppShell({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="min-h-dvh lg:flex">
      <a
        href="#content"
        className="fixed top-2 left-2 z-50 rounded-lg bg-primary px-3 py-2 text-primary-foreground not-focus:sr-only"
      >
        Skip to content
      </a>
      <div className="shrink-0 border-b bg-sidebar lg:w-60 lg:border-r lg:border-b-0">
        <Sidebar me={useMeQuery().data} />
      </div>
      <main
        id="content"
        tabIndex={-1}
        className="min-w-0 flex-1 px-4 pt-6 pb-20 outline-none has-data-fills:p-0 sm:px-8 lg:pt-8"
      >
        {/* Chat `data-fills` the window. */}
        <div className="mx-auto max-w-6xl space-y-5 has-data-fills:flex has-data-fills:h-[calc(100dvh-3.5rem-1px)] has-data-fills:max-w-none has-data-fills:flex-col has-data-fills:space-y-0 lg:has-data-fills:h-dvh">
          <NuqsAdapter>
            <SignedIn>{children}</SignedIn>
          </NuqsAdapter>
        </div>
      </main>
    </div>
  );
}
