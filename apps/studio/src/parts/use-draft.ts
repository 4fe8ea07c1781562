import { useMemo, useSyncExternalStore } from 'react';

const listeners = new Set<() => void>();
/** What storage had no room for lasts until the page is left. */
const overflow = new Map<string, string>();
const stored = (key: string) => overflow.get(key) ?? sessionStorage.getItem(`mull.draft.${key}`);

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const readDraft = <T>(key: string): T | undefined => JSON.parse(stored(key) ?? 'null') ?? undefined;

export function writeDraft(key: string, value: unknown): void {
  overflow.delete(key);
  sessionStorage.removeItem(`mull.draft.${key}`);
  try {
    if (value !== undefined) sessionStorage.setItem(`mull.draft.${key}`, JSON.stringify(value));
  } catch {
    overflow.set(key, JSON.stringify(value));
  }
  for (const listener of listeners) listener();
}

/** State for what a person has typed. It outlasts its screen and a reload, until it is set to nothing or the tab closes. */
export function useDraft<T>(key: string): [T | undefined, (value: T | undefined) => void] {
  const text = useSyncExternalStore(subscribe, () => stored(key));
  return [useMemo(() => (text === null ? undefined : JSON.parse(text)), [text]), (value) => writeDraft(key, value)];
}
