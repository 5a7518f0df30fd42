"use client";

import {
  Activity,
  Bell,
  Bot,
  CalendarClock,
  CalendarOff,
  ChartColumn,
  CircleUser,
  Cpu,
  FolderCode,
  KeyRound,
  MessagesSquare,
  Puzzle,
  ScrollText,
  Send,
  Settings2,
  Users,
  type LucideIcon,
} from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import type { Me } from "@/components/account/me";
import { UnreadBadge } from "@/components/ui/badge";
import { paths } from "./paths";

interface Destination {
  label: string;
  href: string;
  /** Another address under which it is the current one. */
  also?: string;
  icon: LucideIcon;
  /** Hidden from a person who lacks this right. */
  needs?: keyof Me["lacks"];
  unread?: "unreadConversations" | "unreadAlerts";
}

const GROUPS: { heading?: string; destinations: Destination[] }[] = [
  {
    destinations: [
      { label: "Chat", href: paths.chat, icon: MessagesSquare, unread: "unreadConversations" },
      { label: "Approvals & alerts", href: paths.alerts, icon: Bell, unread: "unreadAlerts" },
    ],
  },
  {
    heading: "Settings",
    destinations: [
      { label: "Automation", href: paths.jobs, icon: CalendarClock, needs: "schedule" },
      { label: "Models", href: paths.models, icon: Cpu, needs: "admin" },
      { label: "Channels", href: paths.channels, icon: Send },
      { label: "Agents and skills", href: paths.agents, also: paths.skills, icon: Bot },
      { label: "Usage", href: paths.usage, icon: ChartColumn },
      { label: "Projects", href: paths.projects, icon: FolderCode },
      { label: "Secrets", href: paths.secrets, icon: KeyRound },
      { label: "Holidays", href: paths.holidays, icon: CalendarOff, needs: "admin" },
      { label: "Users", href: paths.users, icon: Users, needs: "admin" },
      { label: "Plugins", href: paths.plugins, icon: Puzzle, needs: "admin" },
      { label: "Audit log", href: paths.audit, icon: ScrollText, needs: "admin" },
      { label: "Status", href: paths.status, icon: Activity, needs: "admin" },
      { label: "General", href: paths.general, icon: Settings2, needs: "admin" },
      { label: "My account", href: paths.account, icon: CircleUser },
    ],
  },
];

export function Navigation({ me, onNavigate }: { me: Me | undefined; onNavigate: () => void }): ReactNode {
  const pathname = usePathname();
  return (
    <nav aria-label="Main" className="grow space-y-5">
      {GROUPS.map(({ heading, destinations }, index) => (
        <div key={index}>
          {heading && <p className="mb-1 px-2.5 text-xs font-medium text-muted-foreground">{heading}</p>}
          <ul className="space-y-0.5">
            {destinations
              .filter(({ needs }) => !needs || me?.lacks[needs] === null)
              .map(({ label, href, also = href, icon: Icon, unread }) => (
                <li key={href}>
                  <Link
                    href={href}
                    onClick={onNavigate}
                    aria-current={pathname.startsWith(href) || pathname.startsWith(also) ? "page" : undefined}
                    className="group flex h-10 items-center gap-2.5 rounded-lg px-2.5 font-medium text-muted-foreground hover:text-foreground aria-[current]:bg-card aria-[current]:text-foreground aria-[current]:shadow-xs aria-[current]:ring-1 aria-[current]:ring-border lg:h-8.5"
                  >
                    <Icon className="group-aria-[current]:text-brand" />
                    <span className="grow truncate">{label}</span>
                    {me && unread && <UnreadBadge count={me[unread]} />}
                  </Link>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}
