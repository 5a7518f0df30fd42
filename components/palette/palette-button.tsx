import { Search } from "lucide-react";
import { useEffect, useEffectEvent, useState, type ComponentType, type ReactNode } from "react";
import { toast } from "sonner";
import type { Me } from "@/components/account/me";
import { Button } from "@/components/ui/button";
import type { PaletteProps } from "./palette";

export function PaletteButton({ me, onNavigate }: { me: Me | undefined; onNavigate: () => void }): ReactNode {
  const [opened, setOpened] = useState<{ Palette: ComponentType<PaletteProps> }>();
  const close = (): void => setOpened(undefined);

  // Not next/dynamic: React holds back what has suspended for 300 ms, and keys typed by then would be lost.
  function open(): void {
    import("./palette").then(setOpened, () => toast.error("The palette did not load. Reload the page."));
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!isShortcut(event)) return;
    event.preventDefault();
    if (opened) close();
    // Going elsewhere would throw away what is typed in another dialog.
    else if (!document.querySelector("[role=dialog]")) open();
  });
  useEffect(() => {
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, []);

  return (
    <>
      <Button
        variant="ghost"
        icon={<Search />}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={open}
        className="px-2 lg:h-8 lg:justify-start lg:gap-2.5 lg:border lg:bg-card lg:px-2.25 lg:font-normal"
      >
        Search
        {/* The person is known only in the browser, and so is their keyboard. */}
        {me && (
          <kbd aria-hidden className="ml-auto font-sans text-xs max-lg:hidden">
            {navigator.userAgent.includes("Mac") ? "⌘K" : "Ctrl K"}
          </kbd>
        )}
      </Button>
      {me && opened && <opened.Palette me={me} onClose={close} onNavigate={onNavigate} />}
    </>
  );
}

function isShortcut({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
  if (!(ctrlKey || metaKey) || altKey || shiftKey) return false;
  // An Arabic or Hebrew keyboard has another letter on that key.
  return /^[a-z]$/i.test(key) ? key.toLowerCase() === "k" : code === "KeyK";
}
