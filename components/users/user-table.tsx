import Link from "next/link";
import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { ROLE_LABELS } from "@/components/account/roles";
import { paths } from "@/components/shell/paths";
import { Cell, ColumnHeader, HeaderRow, Row, Table } from "@/components/ui/table";
import { GrantBadges } from "./grant-badges";
import { UserStatusBadge } from "./status-badge";
import type { User } from "./user";

const COLUMNS = "grid-cols-[minmax(0,1fr)_auto] @3xl:grid-cols-[minmax(0,1fr)_8rem_minmax(0,1fr)_6.5rem]";

export function UserTable({ users }: { users: User[] }): ReactNode {
  const me = useMe();
  return (
    <Table label="Users" columns={COLUMNS}>
      <HeaderRow>
        <ColumnHeader>Person</ColumnHeader>
        {["Role", "Granted plugins", "Status"].map((heading) => (
          <ColumnHeader key={heading} className="@max-3xl:sr-only">
            {heading}
          </ColumnHeader>
        ))}
      </HeaderRow>
      {users.map((user) => (
        <Row key={user.id} className="@3xl:items-center">
          <Cell>
            <Link
              href={paths.user(user.id)}
              prefetch={false}
              className="font-medium after:absolute after:inset-0 hover:underline"
            >
              <bdi>{user.name}</bdi>
            </Link>
            {user.id === me.id && <span className="text-muted-foreground"> (you)</span>}
            <p className="text-muted-foreground">{user.email}</p>
          </Cell>
          <Cell className="@max-3xl:text-right">{ROLE_LABELS[user.role]}</Cell>
          <Cell>
            <GrantBadges grants={user.grants} />
          </Cell>
          <Cell className="@max-3xl:justify-self-end">
            <UserStatusBadge user={user} />
          </Cell>
        </Row>
      ))}
    </Table>
  );
}
