const keyOf = (agent: string) => `mull.blank.${agent}`;

/** An agent's new conversation. It is the same one until something is sent in it, so that its draft is found again. */
export function blankSession(agent: string): string {
  // `randomUUID` is missing on a page served over plain HTTP to another machine.
  const session =
    sessionStorage.getItem(keyOf(agent)) ?? `${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;
  sessionStorage.setItem(keyOf(agent), session);
  return session;
}

export function markUsed(agent: string, session: string): void {
  if (sessionStorage.getItem(keyOf(agent)) === session) sessionStorage.removeItem(keyOf(agent));
}
