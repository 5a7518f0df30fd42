"use client";

import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { SearchX, UserPlus } from "lucide-react";
import { parseAsString } from "nuqs";
import type { ReactNode } from "react";
import { api, POLL } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { BY_CURSOR, rowsOf, ShowMore } from "@/components/api/paging";
import { DialogButton } from "@/components/ui/dialog-button";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { SearchInput } from "@/components/ui/search-input";
import { useAddressState } from "@/components/ui/use-address-state";
import { InviteDialog } from "./invite-dialog";
import { UserTable } from "./user-table";

export function UsersPage(): ReactNode {
  const [{ q }, filter] = useAddressState({ q: parseAsString.withDefault("") });
  const query = useInfiniteQuery(
    api.users.list.infiniteOptions({
      ...BY_CURSOR,
      input: (cursor: string | undefined) => ({ q: q || undefined, cursor }),
      select: rowsOf,
      placeholderData: keepPreviousData,
      refetchInterval: POLL.background,
    }),
  );
  return (
    <>
      <PageHeader
        title="Users"
        description="Who has an account here, and what each may use."
        actions={
          <DialogButton
            variant="primary"
            icon={<UserPlus />}
            dialog={(close) => <InviteDialog onClose={close} />}
          >
            Invite
          </DialogButton>
        }
      />
      <div role="search" className="flex">
        <SearchInput
          label="Search users"
          placeholder="Search names and emails"
          value={q}
          onChange={(text) => filter({ q: text })}
        />
      </div>
      <Loaded query={query}>
        {(users) =>
          users.length > 0 ? (
            <UserTable users={users} />
          ) : (
            <EmptyState icon={<SearchX />} title="Nobody matches">
              Search looks in names and email addresses.
            </EmptyState>
          )
        }
      </Loaded>
      <ShowMore query={query} />
    </>
  );
}
