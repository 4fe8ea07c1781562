import type { RulebookVersion, StoredRulebooks } from '@mull/store';
import type { Database } from './database.js';

const VERSIONS = 'SELECT body AS json FROM rulebook_versions WHERE agent = ? ORDER BY version';

export const rulebookAgents = (db: Database) =>
  db
    .all<{ agent: string }>('SELECT agent FROM rulebook_versions UNION SELECT agent FROM rulebook_locks')
    .map(({ agent }) => agent);

export function rulebooksIn(db: Database) {
  const read = (agent: string) => ({
    locked: !!db.get('SELECT 1 FROM rulebook_locks WHERE agent = ?', agent),
    latest: db.parsed<RulebookVersion>(`${VERSIONS} DESC LIMIT 1`, agent)[0],
  });
  return {
    contract: 1,
    read,
    versions: (agent) => db.parsed<RulebookVersion>(VERSIONS, agent),
    append: (agent, version) =>
      db.write(() => {
        const { locked, latest } = read(agent);
        if (locked) return 'locked';
        if (version.version !== (latest?.version ?? 0) + 1) return 'taken';
        db.run('INSERT INTO rulebook_versions VALUES (?, ?, ?)', agent, version.version, JSON.stringify(version));
        return 'saved';
      }),
    setLocked(agent, locked) {
      const sql = locked
        ? 'INSERT OR IGNORE INTO rulebook_locks VALUES (?)'
        : 'DELETE FROM rulebook_locks WHERE agent = ?';
      return db.write(() => void db.run(sql, agent));
    },
  } satisfies StoredRulebooks;
}
