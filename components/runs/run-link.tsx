import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { paths } from "@/components/shell/paths";
import { cn } from "@/components/ui/cn";

export function RunLink({
  id,
  className,
  children = "View run",
  ...link
}: Omit<ComponentProps<typeof Link>, "href"> & { id: string }): ReactNode {
  return (
    <Link href={paths.run(id)} prefetch={false} className={cn("link", className)} {...link}>
      {children}
    </Link>
  );
}
