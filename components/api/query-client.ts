import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { goToSignIn } from "@/components/auth/return-path";
import { refusalOf } from "./refusal";

function isWorthRetrying(failures: number, error: unknown): boolean {
  return failures < 1 && (refusalOf(error).status ?? 500) >= 500;
}

export function createQueryClient(): QueryClient {
  function leaveIfSignedOut(error: unknown): void {
    // A change of password is signed out for a moment. Every write ends in new queries, which find out for good.
    if (refusalOf(error).status === 401 && queryClient.isMutating() === 0) goToSignIn();
  }

  const queryClient: QueryClient = new QueryClient({
    queryCache: new QueryCache({ onError: leaveIfSignedOut }),
    // Any write may change any list, and only what is on screen is fetched again.
    // A page that is being left may be of something that is gone.
    mutationCache: new MutationCache({
      onSettled: (_data, error, _input, _context, { meta }) =>
        void queryClient.invalidateQueries({ refetchType: meta?.leavesPage && !error ? "none" : "active" }),
    }),
    defaultOptions: {
      // A server on this machine is still there when the browser thinks that it is offline.
      queries: { networkMode: "always", retry: isWorthRetrying, staleTime: 1000 },
      mutations: { networkMode: "always" },
    },
  });
  return queryClient;
}
