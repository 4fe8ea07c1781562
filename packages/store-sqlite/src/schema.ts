/** "mull" in ASCII: tells a store from any other SQLite file. */
export const APPLICATION_ID = 0x6d756c6c;

// Free text is kept inside JSON, which survives NUL and lone surrogates where SQLite text does not.
const VERSION_1 = `
CREATE TABLE runs (
  n INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  agent TEXT,
  session TEXT,
  status TEXT NOT NULL,
  owner TEXT,
  seen_at INTEGER NOT NULL,
  entries INTEGER NOT NULL DEFAULT 0,
  -- How many entries there were when a result event was last stored.
  told INTEGER NOT NULL DEFAULT 0,
  elapsed REAL NOT NULL DEFAULT 0,
  tokens REAL NOT NULL DEFAULT 0,
  cost REAL,
  about TEXT NOT NULL
) STRICT;
CREATE INDEX runs_by_agent ON runs (agent);
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_agent_and_status ON runs (agent, status);
CREATE INDEX runs_by_session ON runs (session) WHERE session IS NOT NULL;
CREATE INDEX runs_by_owner ON runs (owner) WHERE owner IS NOT NULL;

CREATE TABLE journal (
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  position INTEGER NOT NULL,
  entry TEXT NOT NULL,
  PRIMARY KEY (run, position)
) STRICT;

CREATE TABLE events (
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  seq INTEGER NOT NULL,
  event TEXT NOT NULL,
  PRIMARY KEY (run, seq)
) STRICT;

CREATE TABLE rulebook_versions (
  agent TEXT NOT NULL,
  version INTEGER NOT NULL,
  body TEXT NOT NULL,
  PRIMARY KEY (agent, version)
) STRICT;

CREATE TABLE rulebook_locks (agent TEXT PRIMARY KEY) STRICT;

PRAGMA application_id = ${APPLICATION_ID};
`;

// Users, messages that turns share, locks and broadcasts. Older rows keep their messages inside, and have no `head`.
const VERSION_2 = `
ALTER TABLE runs ADD COLUMN revision TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN user TEXT;
ALTER TABLE runs ADD COLUMN ended TEXT;
ALTER TABLE runs ADD COLUMN events INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN resumed_after TEXT;
ALTER TABLE runs ADD COLUMN unpriced INTEGER NOT NULL DEFAULT 0;
UPDATE runs SET
  ended = (SELECT iif(entry ->> 'type' = 'end', entry ->> 'status', NULL) FROM journal WHERE run = n AND position = entries - 1),
  events = (SELECT coalesce(max(seq), 0) FROM events WHERE run = n);
UPDATE runs SET status = ended WHERE status = 'interrupted' AND ended IS NOT NULL;
DROP INDEX runs_by_session;
CREATE INDEX runs_by_session ON runs (session, user) WHERE session IS NOT NULL;
CREATE INDEX runs_by_user ON runs (user);

CREATE TABLE messages (hash TEXT PRIMARY KEY, parent TEXT REFERENCES messages, body TEXT NOT NULL) STRICT;
CREATE INDEX messages_by_parent ON messages (parent);
ALTER TABLE journal ADD COLUMN head TEXT REFERENCES messages;
ALTER TABLE events ADD COLUMN head TEXT REFERENCES messages;
CREATE INDEX journal_by_head ON journal (head) WHERE head IS NOT NULL;
CREATE INDEX events_by_head ON events (head) WHERE head IS NOT NULL;

CREATE TABLE locks (name TEXT PRIMARY KEY, owner TEXT NOT NULL, seen_at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
CREATE TABLE broadcasts (n INTEGER PRIMARY KEY AUTOINCREMENT, at INTEGER NOT NULL, body TEXT NOT NULL) STRICT;
`;

/** A file's `user_version` is how many of these it has had. One that has been released is never changed. */
export const MIGRATIONS = [VERSION_1, VERSION_2];
