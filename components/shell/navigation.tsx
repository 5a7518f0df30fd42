import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import type { Me } from "@/components/account/me";
import { UnreadBadge } from "@/components/ui/badge";
import { destinationsOf, type Destination } from "./destinations";

interface NavigationProps {
  me: Me | undefined;
  onNavigate: () => void;
}

function DestinationLink({
  destination,
  me,
  onNavigate,
}: NavigationProps & { destination: Destination }): ReactNode {
  const { label, href, icon: Icon, unread, pages = [] } = destination;
  const pathname = usePathname();
  const isCurrent = [destination, ...pages].some((page) => pathname.startsWith(page.href));
  return (
    // Every page is rendered for its request, so fetching ahead would only busy the server while this one loads.
    <Link
      href={href}
      prefetch={false}
      onClick={onNavigate}
      aria-current={isCurrent ? "page" : undefined}
      className="group flex h-10 items-center gap-2.5 rounded-lg px-2.5 font-medium text-muted-foreground hover:text-foreground aria-[current]:bg-card aria-[current]:text-foreground aria-[current]:shadow-xs aria-[current]:ring-1 aria-[current]:ring-border lg:h-8"
    >
      <Icon className="group-aria-[current]:text-brand" />
      <span className="grow truncate">{label}</span>
      {me && unread && <UnreadBadge count={me[unread]} />}
    </Link>
  );
}

export function Navigation(props: NavigationProps): ReactNode {
  return (
    <nav aria-label="Main" className="grow space-y-4">
      {destinationsOf(props.me).map(({ heading, destinations }) => (
        <div key={heading ?? ""}>
          {heading && (
            <p
              aria-hidden
              className="mb-1 px-2.5 text-[0.6875rem] leading-4 font-medium tracking-wider text-muted-foreground uppercase"
            >
              {heading}
            </p>
          )}
          <ul aria-label={heading}>
            {destinations.map((destination) => (
              <li key={destination.href}>
                <DestinationLink destination={destination} {...props} />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}
