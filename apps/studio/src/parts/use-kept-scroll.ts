import { type UIEvent, useCallback } from 'react';

const places = new Map<string, number>();

/** Props for a scrolling box that comes back to where it was left. */
export function useKeptScroll(key: string) {
  return {
    ref: useCallback((box: HTMLElement | null) => void box?.scrollTo(0, places.get(key) ?? 0), [key]),
    onScroll: ({ currentTarget }: UIEvent) => places.set(key, currentTarget.scrollTop),
  };
}
