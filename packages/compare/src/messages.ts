import { MullError } from '@mull/core';

export const badConfig = (message: string) => new MullError('bad_config', message);

export const asText = (value: unknown) => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));

export const quoted = (value: unknown) => {
  const text = asText(value);
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
};
