import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { statusOf } from './client';
import { queryClient } from './queries';

/**
 * A request that changes something. Its error goes with its cause: when a server that could not be reached answers
 * again, or when `subject`, the state that it was refused in, changes.
 */
export function useAction<Given = void, Made = unknown>(work: (given: Given) => Promise<Made>, subject?: unknown) {
  const action = useMutation({ mutationFn: work });
  const { error, reset } = action;
  useEffect(() => {
    if (!error) return;
    const unwatch = queryClient.getQueryCache().subscribe((event) => {
      if (event.type === 'updated' && event.action.type === 'success' && statusOf(error) === 0) reset();
    });
    return unwatch;
  }, [error, reset]);
  useEffect(() => void (error && reset()), [subject]);
  return action;
}
