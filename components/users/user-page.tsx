"use client";

import { useQuery } from "@tanstack/react-query";
import { ScrollText } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { api, client } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { ConfirmDialog } from "@/components/forms/confirm-dialog";
import { paths } from "@/components/shell/paths";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { AccessSection } from "./access-section";
import { BudgetSection } from "./budget-section";
import { GrantsSection } from "./grants-section";
import { InvitationSection } from "./invitation-section";
import { OwnershipSection } from "./ownership-section";
import { RoleSection } from "./role-section";
import { UserStatusBadge } from "./status-badge";
import { lackOfControl, type User } from "./user";

function Account({ user, onWithdraw }: { user: User; onWithdraw: () => void }): ReactNode {
  const me = useMe();
  const lack = lackOfControl(user, me);
  const isOwner = user.role === "owner";
  return (
    <>
      <PageHeader
        back={{ href: paths.users, label: "Users" }}
        title={user.name}
        badge={<UserStatusBadge user={user} />}
        description={<span className="wrap-anywhere">{user.email}</span>}
        actions={
          <ButtonLink href={`${paths.audit}?who=${user.id}`}>
            <ScrollText />
            Their changes
          </ButtonLink>
        }
      />
      {lack && (
        <Notice tone="info">{isOwner ? "Only the instance owner changes this account." : lack}</Notice>
      )}
      {user.invited && <InvitationSection user={user} onWithdraw={onWithdraw} />}
      <RoleSection user={user} />
      <GrantsSection user={user} />
      <BudgetSection user={user} />
      {!isOwner && (!user.invited || user.disabled) && <AccessSection user={user} />}
      {!me.lacks.handOverInstance && !isOwner && !user.invited && !user.disabled && (
        <OwnershipSection user={user} />
      )}
    </>
  );
}

export function UserPage({ id }: { id: string }): ReactNode {
  const router = useRouter();
  const [withdrawing, setWithdrawing] = useState(false);
  // Once withdrawn, there is no account to fetch again.
  const query = useQuery(api.users.get.queryOptions({ input: { id }, enabled: !withdrawing }));
  return (
    <>
      <Loaded query={query}>
        {(user) => <Account user={user} onWithdraw={() => setWithdrawing(true)} />}
      </Loaded>
      {withdrawing && (
        <ConfirmDialog
          title="Withdraw this invitation?"
          description="Its link stops working, and the unused account is removed."
          confirm="Withdraw"
          act={() => client.users.remove({ id })}
          onClose={() => setWithdrawing(false)}
          onDone={() => router.replace(paths.users)}
        />
      )}
    </>
  );
}
