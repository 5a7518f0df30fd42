"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";

export function TabLinks({
  label,
  tabs,
}: {
  label: string;
  tabs: { label: string; href: string }[];
}): ReactNode {
  const pathname = usePathname();
  return (
    <nav aria-label={label} className="flex gap-6 border-b">
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          prefetch={false}
          aria-current={pathname === tab.href ? "page" : undefined}
          className="-mb-px border-b-2 border-transparent pb-2.5 font-medium text-muted-foreground hover:text-foreground aria-[current]:border-brand aria-[current]:text-foreground"
        >
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
