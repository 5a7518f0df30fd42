import { Import, LogOut, Plus, SquarePen } from "lucide-react";
import { useTheme } from "next-themes";
import type { Me } from "@/components/account/me";
import { THEMES } from "@/components/account/themes";
import { signOut } from "@/components/auth/session";
import { destinationsOf } from "@/components/shell/destinations";
import { paths } from "@/components/shell/paths";
import type { Choice, ChoiceGroup } from "@/components/ui/choice-list";
import { hasText } from "@/components/ui/has-text";
import type { Controls } from "./controls";

type Unkeyed = Omit<Choice, "key">;

function pagesOf(me: Me, { go }: Controls): Unkeyed[] {
  return destinationsOf(me)
    .flatMap(({ destinations }) => destinations)
    .flatMap(({ label, href, icon: Icon, pages = [] }) => {
      const under = pages.map((page) => ({ ...page, label: `${label} › ${page.label}` }));
      const places = pages.some((page) => page.href === href) ? under : [{ label, href }, ...under];
      return places.map((place) => ({ label: place.label, icon: <Icon />, pick: () => go(place.href) }));
    });
}

function useActions({ lacks }: Me, { go, close }: Controls): Unkeyed[] {
  const { setTheme } = useTheme();
  const unavailable = lacks.schedule ?? undefined;
  const themes = THEMES.map(({ value, label, icon }) => ({
    label: `${label} theme`,
    icon,
    pick() {
      setTheme(value);
      close();
    },
  }));
  return [
    { label: "New job", icon: <Plus />, unavailable, pick: () => go(paths.newJob) },
    { label: "New chat", icon: <SquarePen />, pick: () => go(paths.chat) },
    { label: "Import jobs", icon: <Import />, unavailable, pick: () => go(paths.importJobs) },
    ...themes,
    { label: "Sign out", icon: <LogOut />, pick: signOut },
  ];
}

/** The choices that need no search of the server. */
export function useFixedGroups(me: Me, text: string, controls: Controls): ChoiceGroup[] {
  return Object.entries({ Actions: useActions(me, controls), Pages: pagesOf(me, controls) }).map(
    ([heading, all]) => ({
      heading,
      choices: all
        .filter(({ label }) => hasText(label, text))
        .map((choice) => ({ ...choice, key: choice.label })),
    }),
  );
}
