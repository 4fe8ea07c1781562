import { QueryCache, QueryClient, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { call, statusOf } from './client';
import type { RunsQuery, RunsResponse } from './types';

export const queryClient: QueryClient = new QueryClient({
  // The server is usually on this machine, so being offline is no reason to wait.
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
  queryCache: new QueryCache({
    // A restarted server has a new token, and the list of agents is what asks for one.
    onError(error, { queryKey }) {
      if (statusOf(error) === 401 && queryKey[0] !== 'agents') void refresh('agents');
    },
  }),
});

export const refresh = (...queryKey: string[]) => queryClient.invalidateQueries({ queryKey });

export const useAgents = () => useQuery({ queryKey: ['agents'], queryFn: () => call('GET /agents') });

/** Newest first, and kept fresh. */
export const useRuns = (query: RunsQuery) =>
  useInfiniteQuery({
    queryKey: ['runs', query],
    queryFn: ({ pageParam }) => call('GET /runs', { query: { ...query, before: pageParam } }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page: RunsResponse) => page.next,
    select: ({ pages }) => pages.flatMap(({ runs }) => runs),
    refetchInterval: 2000,
    // Coming back to a list finds the older pages that were loaded.
    gcTime: 3_600_000,
  });
