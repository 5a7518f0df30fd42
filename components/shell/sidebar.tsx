"use client";

import { LogOut, Menu, X } from "lucide-react";
import Link from "next/link";
import { useState, type ReactNode } from "react";
import type { Me } from "@/components/account/me";
import { signOut } from "@/components/auth/session";
import { PaletteButton } from "@/components/palette/palette-button";
import { UnreadBadge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";
import { Logo } from "./logo";
import { Navigation } from "./navigation";
import { paths } from "./paths";

/** A column on a wide screen; on a narrow one, a bar that unfolds. */
export function Sidebar({ me }: { me: Me | undefined }): ReactNode {
  const [unfolded, setUnfolded] = useState(false);
  const fold = (): void => setUnfolded(false);
  return (
    <header className="flex flex-col lg:sticky lg:top-0 lg:h-dvh lg:overflow-y-auto">
      <div className="flex h-14 shrink-0 items-center gap-x-1 px-4 lg:h-auto lg:flex-col lg:items-stretch lg:gap-3 lg:p-3 lg:pt-4">
        <Link
          href={me?.lacks.schedule ? paths.chat : paths.jobs}
          prefetch={false}
          onClick={fold}
          className="mr-auto flex rounded-lg lg:ml-1"
        >
          <Logo />
        </Link>
        <PaletteButton me={me} onNavigate={fold} />
        <Button
          variant="ghost"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
          icon={unfolded ? <X /> : <Menu />}
          className="-mr-2 px-2 lg:hidden"
        >
          Menu
          {me && <UnreadBadge count={me.unreadAlerts + me.unreadConversations} />}
        </Button>
      </div>
      <div className={cn("grow flex-col gap-4 px-3 pb-3 lg:flex", unfolded ? "flex" : "hidden")}>
        <Navigation me={me} onNavigate={fold} />
        {me && (
          <div className="flex items-center gap-2 border-t pt-3 pl-2.5">
            <div className="min-w-0 grow" title={`${me.name} (${me.email})`}>
              <p dir="auto" className="truncate text-left font-medium">
                {me.name}
              </p>
              <p className="truncate text-xs text-muted-foreground">{me.email}</p>
            </div>
            <Button
              variant="ghost"
              size="icon"
              aria-label="Sign out"
              title="Sign out"
              icon={<LogOut />}
              onClick={signOut}
            />
          </div>
        )}
      </div>
    </header>
  );
}
