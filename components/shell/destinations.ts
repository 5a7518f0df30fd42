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
import type { Me } from "@/components/account/me";
import { paths } from "./paths";

interface Place {
  label: string;
  href: string;
}

export interface Destination extends Place {
  icon: LucideIcon;
  /** Hidden from a person who lacks this right. */
  needs?: keyof Me["lacks"];
  unread?: "unreadConversations" | "unreadAlerts";
  /** The pages under it, which the palette lists too. */
  pages?: Place[];
}

interface Group {
  heading?: string;
  destinations: Destination[];
}

export const AUTOMATION_TABS: Place[] = [
  { label: "Jobs", href: paths.jobs },
  { label: "Calendar", href: paths.calendar },
  { label: "History", href: paths.history },
];

export const AGENT_TABS: Place[] = [
  { label: "Agents", href: paths.agents },
  { label: "Skills", href: paths.skills },
];

const PLUGIN_PAGES: Place[] = [
  { label: "Scheduling settings", href: paths.plugin("cronjob") },
  { label: "Web settings", href: paths.plugin("web") },
];

const GROUPS: Group[] = [
  {
    destinations: [
      { label: "Chat", href: paths.chat, icon: MessagesSquare, unread: "unreadConversations" },
      { label: "Approvals & alerts", href: paths.alerts, icon: Bell, unread: "unreadAlerts" },
    ],
  },
  {
    heading: "Settings",
    destinations: [
      {
        label: "Automation",
        href: paths.jobs,
        icon: CalendarClock,
        needs: "schedule",
        pages: AUTOMATION_TABS,
      },
      { label: "Channels", href: paths.channels, icon: Send },
      { label: "Usage", href: paths.usage, icon: ChartColumn },
      { label: "My account", href: paths.account, icon: CircleUser },
    ],
  },
  {
    heading: "Agent settings",
    destinations: [
      { label: "Models", href: paths.models, icon: Cpu, needs: "admin" },
      { label: "Agents and skills", href: paths.agents, icon: Bot, pages: AGENT_TABS },
      { label: "Projects", href: paths.projects, icon: FolderCode },
      { label: "Secrets", href: paths.secrets, icon: KeyRound },
    ],
  },
  {
    heading: "Instance settings",
    destinations: [
      { label: "General", href: paths.general, icon: Settings2, needs: "admin" },
      { label: "Users", href: paths.users, icon: Users, needs: "admin" },
      { label: "Plugins", href: paths.plugins, icon: Puzzle, needs: "admin", pages: PLUGIN_PAGES },
      { label: "Holidays", href: paths.holidays, icon: CalendarOff, needs: "admin" },
      { label: "Status", href: paths.status, icon: Activity, needs: "admin" },
      { label: "Audit log", href: paths.audit, icon: ScrollText, needs: "admin" },
    ],
  },
];

/** Where this person may go. Until they are known, it is where anyone may. */
export function destinationsOf(me: Me | undefined): Group[] {
  return GROUPS.map(({ heading, destinations }) => ({
    heading,
    destinations: destinations.filter(({ needs }) => !needs || me?.lacks[needs] === null),
  })).filter(({ destinations }) => destinations.length > 0);
}
