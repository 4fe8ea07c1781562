// Encoded twice, as the router undoes one layer in part.
const path = (...parts: (string | undefined)[]) =>
  parts.flatMap((part) => (part === undefined ? [] : `/${encodeURIComponent(encodeURIComponent(part))}`)).join('');

/** In a filter's path, for every status. */
export const ANY = 'any';

export const paths = {
  chat: (agent?: string, session?: string) => path('chat', agent, session),
  run: (id?: string) => path('activity', id),
  runs: (status: string, agent: string) =>
    status || agent ? path('activity', 'status', status || ANY, agent || undefined) : path('activity'),
  comparison: (id?: string) => path('compare', id),
  learning: (id?: string) => path('learn', id),
  rulebook: (agent?: string) => path('rulebooks', agent),
};

export const readParam = (part?: string) => part && decodeURIComponent(part);
