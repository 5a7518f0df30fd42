"use client";

import { CloudAlert, Lock, SearchX } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Skeleton } from "@/components/ui/skeleton";
import { refusalOf } from "./refusal";

interface Query<Data> {
  data: Data | undefined;
  error: Error | null;
  errorUpdateCount?: number;
  refetch: () => unknown;
}

interface LoadedProps<Data> {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}

/** A query with no data forgets its error at each poll, which would swap it for the skeleton and back. */
function useLastError({ error, errorUpdateCount }: Query<unknown>): Error | null {
  const [last, setLast] = useState(error);
  if (error && error !== last) setLast(error);
  return error ?? (errorUpdateCount ? last : null);
}

/** A query's loading and error states. A poll that fails leaves the last answer on screen. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const error = useLastError(query);
  if (query.data !== undefined) return children(query.data);
  if (!error) return <Skeleton />;

  const { status, message } = refusalOf(error);
  if (status === 404) {
    return (
      <EmptyState
        wholePage
        icon={<SearchX />}
        title="Not found"
        action={<ButtonLink href="/">Go to the start page</ButtonLink>}
      >
        {message} It may have been deleted.
      </EmptyState>
    );
  }
  if (status === 403) {
    return (
      <EmptyState icon={<Lock />} title="Not open to you">
        {message}
      </EmptyState>
    );
  }
  return (
    <div role="alert">
      <EmptyState
        icon={<CloudAlert />}
        title="This did not load"
        action={<Button onClick={() => query.refetch()}>Try again</Button>}
      >
        {message}
      </EmptyState>
    </div>
  );
}
