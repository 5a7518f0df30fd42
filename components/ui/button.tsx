import { cva, type VariantProps } from "class-variance-authority";
import { LoaderCircle } from "lucide-react";
import Link from "next/link";
import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { cn } from "./cn";

const buttonStyle = cva(
  "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-lg font-medium whitespace-nowrap transition-colors disabled:cursor-not-allowed disabled:opacity-50",
  {
    variants: {
      variant: {
        primary: "bg-primary text-primary-foreground shadow-xs hover:bg-primary/85",
        outline: "border border-input bg-card shadow-xs hover:bg-muted",
        ghost: "text-muted-foreground hover:bg-foreground/6 hover:text-foreground",
        danger: "bg-danger text-primary-foreground shadow-xs hover:bg-danger/90",
      },
      size: { md: "h-9 px-3 sm:px-3.5", sm: "h-8 px-2.5 text-xs", icon: "size-8" },
    },
    defaultVariants: { variant: "outline", size: "md" },
  },
);

type Look = VariantProps<typeof buttonStyle>;

interface ButtonProps extends ComponentProps<"button">, Look {
  icon?: ReactNode;
  /** Ignores clicks but, unlike `disabled`, keeps the keyboard's focus. */
  busy?: boolean;
}

function ignore(event: MouseEvent): void {
  event.preventDefault();
}

export function Button({
  variant,
  size,
  icon,
  busy,
  className,
  children,
  onClick,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-disabled={busy || undefined}
      onClick={busy ? ignore : onClick}
      className={cn(buttonStyle({ variant, size }), className)}
      {...props}
    >
      {busy ? <LoaderCircle className="animate-spin" /> : icon}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant,
  size,
  className,
  ...props
}: ComponentProps<typeof Link> & Look): ReactNode {
  return <Link prefetch={false} className={cn(buttonStyle({ variant, size }), className)} {...props} />;
}

/** For a file, which the router must not try to open as a page. */
export function DownloadLink(props: ComponentProps<"a">): ReactNode {
  return <a download className={buttonStyle()} {...props} />;
}
