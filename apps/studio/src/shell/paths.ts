// Encoded twice, as the router undoes one layer in part.
const path = (...parts: (string | undefined)[]) =>
  parts.flatMap((part) => (part === undefined ? [] : `/${encodeURIComponent(encodeURIComponent(part))}`)).join('');

export const paths = {
  chat: (agent?: string, session?: string) => path('chat', agent, session),
  run: (id?: string) => path('activity', id),
  rulebook: (agent?: string) => path('rulebooks', agent),
};

export const readParam = (part?: string) => part && decodeURIComponent(part);
