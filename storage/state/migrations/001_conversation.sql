-- What waits for a user's answer. The change made from a draft takes the draft's id.
CREATE TABLE drafts (
    id TEXT PRIMARY KEY,
    user TEXT NOT NULL,
    kind TEXT NOT NULL,
    payload TEXT NOT NULL,
    created_at REAL NOT NULL
);
CREATE INDEX drafts_by_user ON drafts (user, kind, created_at);

-- What each reply offered: its buttons, its numbered list, its open question.
CREATE TABLE screens (
    seq INTEGER PRIMARY KEY,
    token TEXT NOT NULL UNIQUE,
    user TEXT NOT NULL,
    card TEXT NOT NULL,
    payload TEXT NOT NULL,
    typed TEXT NOT NULL,  -- the words that press one of its buttons, each between bars
    has_list INTEGER NOT NULL,
    has_subject INTEGER NOT NULL,
    created_at REAL NOT NULL
);
CREATE INDEX screens_by_user ON screens (user, seq);
CREATE INDEX screens_by_card ON screens (user, card, seq) WHERE card != '';

-- Replies that nobody is waiting for, until a channel delivers them.
CREATE TABLE mailbox (
    seq INTEGER PRIMARY KEY,
    once TEXT NOT NULL UNIQUE,
    user TEXT NOT NULL,
    payload TEXT,  -- NULL once delivered: the row then only remembers `once`
    created_at REAL NOT NULL
);
CREATE INDEX mailbox_waiting ON mailbox (seq) WHERE payload IS NOT NULL;

-- Small facts about a user or a change that belong to this disk alone.
CREATE TABLE facts (
    scope TEXT NOT NULL,
    name TEXT NOT NULL,
    payload TEXT NOT NULL,
    expires_at REAL,
    PRIMARY KEY (scope, name)
) WITHOUT ROWID;
