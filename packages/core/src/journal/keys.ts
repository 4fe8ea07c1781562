// An entry's key is its scope, its kind, a hash of its request, and the occurrence of those three, joined by "|".

/** Steering messages and takeovers are entries, but no strategy waits for them. */
export const INBOX_KEY = '|inbox||';
export const TAKEOVER_KEY = '|takeover||';

export const scopeOf = (key: string) => key.slice(0, key.indexOf('|'));
export const kindOf = (key: string) => key.split('|', 2)[1];
/** The scope and the kind. */
export const groupOf = (key: string) => key.split('|', 2).join('|');
