export const SCHEMA_VERSION = 1;
/** "mull" in ASCII: tells a store from any other SQLite file. */
export const APPLICATION_ID = 0x6d756c6c;

// Free text is kept inside JSON, which survives NUL and lone surrogates where SQLite text does not.
export const SCHEMA = `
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
PRAGMA user_version = ${SCHEMA_VERSION};
`;
