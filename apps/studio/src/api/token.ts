const KEY = 'mull.token';

export const readToken = () => sessionStorage.getItem(KEY) ?? '';

/** Takes the token itself, or the whole link that `mull serve` printed. */
export function saveToken(text: string): void {
  const linked = /#(token=.*)/.exec(text)?.[1];
  const token = linked ? new URLSearchParams(linked.replaceAll('+', '%2B')).get('token') : text;
  sessionStorage.setItem(KEY, token?.trim() ?? '');
}

/** Moves the token out of the address bar, where it would be copied and shown. */
export function takeTokenFromLink(): boolean {
  if (!location.hash.startsWith('#token=')) return false;
  saveToken(location.hash);
  history.replaceState(null, '', `${location.pathname}#/`);
  return true;
}
