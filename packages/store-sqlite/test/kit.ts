import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openStore } from '../src/index.js';

export function newPath() {
  const folder = mkdtempSync(join(tmpdir(), 'mull-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, 'data', 'mull.db');
}

export function open(path = newPath()) {
  const store = openStore(path);
  onTestFinished(store.close);
  return store;
}

export const shownText = (events) =>
  events.reduce(
    (text, event) => (event.type === 'text.discard' ? '' : text + (event.type === 'text.delta' ? event.text : '')),
    '',
  );
