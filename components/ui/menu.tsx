"use client";

import { Ellipsis } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";
import { Button } from "./button";
import { cn } from "./cn";

export function Menu({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button variant="ghost" size="icon" aria-label={label} icon={<Ellipsis />} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="end"
          sideOffset={4}
          collisionPadding={8}
          className="z-30 max-w-72 min-w-44 animate-in rounded-xl border border-input bg-card p-1 shadow-lg outline-none fade-in"
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface MenuItemProps {
  icon: ReactNode;
  onSelect: () => void;
  /** Disables the item, and is shown under it. */
  unavailable?: string;
  danger?: boolean;
  children: ReactNode;
}

export function MenuItem({ icon, onSelect, unavailable, danger, children }: MenuItemProps): ReactNode {
  return (
    <DropdownMenu.Item
      disabled={Boolean(unavailable)}
      onSelect={onSelect}
      className={cn(
        "flex cursor-pointer gap-2 rounded-lg px-2.5 py-1.5 outline-none data-disabled:cursor-not-allowed data-disabled:text-muted-foreground data-highlighted:bg-muted [&>svg]:mt-0.5",
        danger ? "text-danger" : "[&>svg]:text-muted-foreground",
      )}
    >
      {icon}
      <span>
        {children}
        {unavailable && <span className="block text-xs">{unavailable}</span>}
      </span>
    </DropdownMenu.Item>
  );
}
