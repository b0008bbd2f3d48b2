-- Confirmed changes, from the moment they are promised until they are too old to undo.
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    user TEXT NOT NULL,
    at TEXT NOT NULL,
    subject TEXT NOT NULL,
    stage TEXT NOT NULL,
    undoes TEXT NOT NULL,
    provisional INTEGER NOT NULL,  -- its entries were numbered on this disk
    clashes TEXT NOT NULL DEFAULT '[]',
    size INTEGER NOT NULL DEFAULT 0,  -- of its effects, in bytes
    created_at REAL NOT NULL
);
CREATE INDEX outbox_by_stage ON outbox (stage, seq);
CREATE INDEX outbox_by_user ON outbox (user, seq);
CREATE INDEX outbox_undos ON outbox (undoes) WHERE undoes != '';

-- What a change asks for. Kept until the change is on the remote.
CREATE TABLE operations (
    change TEXT NOT NULL REFERENCES outbox (id) ON DELETE CASCADE,
    payload TEXT NOT NULL
);
CREATE INDEX operations_by_change ON operations (change);

-- What a change did when it was last applied, which is what undoing it takes back. NULL is "no file".
CREATE TABLE effects (
    change TEXT NOT NULL REFERENCES outbox (id) ON DELETE CASCADE,
    path TEXT NOT NULL,
    old BLOB,
    new BLOB
);
CREATE INDEX effects_by_change ON effects (change);

-- Files as the uncommitted changes leave them. A row that is no longer live only tells the index to look again.
CREATE TABLE overlay (
    path TEXT PRIMARY KEY,
    live INTEGER NOT NULL,
    version INTEGER NOT NULL,
    uuid TEXT NOT NULL,
    entry_id TEXT NOT NULL,
    content BLOB
);
CREATE INDEX overlay_by_version ON overlay (version);
CREATE INDEX overlay_by_uuid ON overlay (uuid);
CREATE INDEX overlay_by_entry_id ON overlay (entry_id);

-- The highest entry number that this disk has given for each day.
CREATE TABLE numbers (
    day TEXT PRIMARY KEY,
    highest INTEGER NOT NULL
) WITHOUT ROWID;

-- News for the users, until it is acknowledged.
CREATE TABLE events (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    once TEXT NOT NULL UNIQUE,
    payload TEXT,  -- NULL once acknowledged: the row then only remembers `once`
    created_at REAL NOT NULL DEFAULT (strftime('%s', 'now'))
);
CREATE INDEX events_waiting ON events (seq) WHERE payload IS NOT NULL;

-- Where the publisher stands: commits, branch, folder.
CREATE TABLE marks (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO marks VALUES ('epoch', lower(hex(randomblob(8))));
