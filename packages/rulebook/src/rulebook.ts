import { checkOptions, MullError } from '@mull/core';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { revise } from './revise.js';
import type { RulebookStore, RulebookVersion } from './store.js';

/** One agent's rules. A write to a locked rulebook rejects with the code `rulebook_locked`. */
export interface Rulebook {
  /** Version 0 is the empty rulebook that every agent starts with. */
  current(): Promise<{ version: number; text: string; locked: boolean }>;
  /** Oldest first. */
  history(): Promise<RulebookVersion[]>;
  /** Rejects with the code `unknown_version`. */
  version(version: number): Promise<RulebookVersion>;
  /** A unified diff. `to` defaults to the latest version, and `from` to the one before `to`. */
  diff(from?: number, to?: number): Promise<string>;
  /** Replaces the whole text. Rejects with the code `rulebook_conflict` if `baseVersion` is not the latest. */
  write(text: string, options?: { baseVersion?: number }): Promise<RulebookVersion>;
  /** Stores an earlier text as a new version. Version 0 clears the rules. `baseVersion` is as for `write`. */
  rollback(version: number, options?: { baseVersion?: number }): Promise<RulebookVersion>;
  lock(): Promise<void>;
  unlock(): Promise<void>;
}

export function openRulebook(store: RulebookStore, agent: string): Rulebook {
  if (store?.contract !== 1 || typeof store.versions !== 'function') {
    throw new MullError(
      'bad_config',
      'A rulebook needs a store: pass memoryRulebooks(), or openStore(path).rulebooks.',
    );
  }
  checkOptions('openRulebook', { agent: agent || null }, { agent: 'string' });
  const textOf = async (version: number) => (version === 0 ? '' : (await book.version(version)).text);
  const save = async (draft: Omit<RulebookVersion, 'version' | 'at'>, base?: number) =>
    (await revise(store, agent, (_text, latest) => {
      if (base === undefined || base === latest) return draft;
      const message = `The rulebook of "${agent}" is at version ${latest}, but this edit is of version ${base}: make it again on the latest.`;
      throw new MullError('rulebook_conflict', message);
    })) as RulebookVersion;

  const book: Rulebook = {
    async current() {
      const { locked, latest } = await store.read(agent);
      return { version: latest?.version ?? 0, text: latest?.text ?? '', locked };
    },
    history: async () => store.versions(agent),
    async version(wanted) {
      const versions = await store.versions(agent);
      const found = versions.find(({ version }) => version === wanted);
      if (found) return found;
      const fix = versions.length ? `choose from 1 to ${versions.length}` : 'it has none yet';
      throw new MullError('unknown_version', `The rulebook of "${agent}" has no version ${wanted}: ${fix}.`);
    },
    async diff(from, to) {
      to ??= (await book.current()).version;
      from ??= Math.max(0, to - 1);
      const [after, before] = [await textOf(to), await textOf(from)];
      const options = { headerOptions: FILE_HEADERS_ONLY };
      const [old, next] = [before && `${before}\n`, after && `${after}\n`];
      return createTwoFilesPatch(`version ${from}`, `version ${to}`, old, next, undefined, undefined, options);
    },
    async write(text, { baseVersion } = {}) {
      checkOptions('rulebook.write', { text: text ?? null }, { text: 'string' });
      return save({ text: text.replace(/\r\n?/g, '\n').trim(), source: 'manual' }, baseVersion);
    },
    rollback: async (version, { baseVersion } = {}) =>
      save({ text: await textOf(version), source: 'rollback', restores: version }, baseVersion),
    lock: async () => store.setLocked(agent, true),
    unlock: async () => store.setLocked(agent, false),
  };
  return book;
}
