import type { Database } from './database.js';

interface Version {
  version: number;
  text: string;
  source: 'auto_update' | 'manual' | 'rollback';
  at: number;
  runId?: string;
  restores?: number;
  key?: string;
}

/** The `RulebookStore` of @mull/rulebook, spelled out so that neither package needs the other. */
export interface Rulebooks {
  readonly contract: 1;
  read(agent: string): { locked: boolean; latest?: Version };
  versions(agent: string): Version[];
  append(agent: string, version: Version): 'saved' | 'locked' | 'taken';
  setLocked(agent: string, locked: boolean): void;
}

const VERSIONS = 'SELECT body AS json FROM rulebook_versions WHERE agent = ? ORDER BY version';

export function rulebooksIn(db: Database): Rulebooks {
  const read = (agent: string) => ({
    locked: !!db.get('SELECT 1 FROM rulebook_locks WHERE agent = ?', agent),
    latest: db.parsed<Version>(`${VERSIONS} DESC LIMIT 1`, agent)[0],
  });
  return {
    contract: 1,
    read,
    versions: (agent) => db.parsed(VERSIONS, agent),
    append: (agent, version) =>
      db.transaction('write', () => {
        const { locked, latest } = read(agent);
        if (locked) return 'locked';
        if (version.version !== (latest?.version ?? 0) + 1) return 'taken';
        db.run('INSERT INTO rulebook_versions VALUES (?, ?, ?)', agent, version.version, JSON.stringify(version));
        return 'saved';
      }),
    setLocked(agent, locked) {
      db.run(
        locked ? 'INSERT OR IGNORE INTO rulebook_locks VALUES (?)' : 'DELETE FROM rulebook_locks WHERE agent = ?',
        agent,
      );
    },
  };
}
