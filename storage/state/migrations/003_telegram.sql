-- Updates as Telegram sent them, stored before Telegram is told that they arrived.
CREATE TABLE inbox (
    seq INTEGER PRIMARY KEY,
    digest TEXT NOT NULL UNIQUE,  -- of the whole update: its number alone can come round again
    bot TEXT NOT NULL,
    uid TEXT NOT NULL,  -- shared by the updates that make up one message
    ref TEXT NOT NULL,  -- names a message and its edits; empty for other updates
    payload TEXT,  -- NULL once there is no more use for it: the row then only remembers `digest`
    stage TEXT NOT NULL DEFAULT 'new' CHECK (stage IN ('new', 'sealed', 'done', 'aside')),
    replays INTEGER NOT NULL DEFAULT 0,
    received_at REAL NOT NULL
);

-- The bot's own messages, so that a card can be edited and recognised in a reply.
CREATE TABLE sent (
    seq INTEGER PRIMARY KEY,
    chat TEXT NOT NULL,  -- BOT_ID:USER_ID
    message_id INTEGER NOT NULL,
    card TEXT NOT NULL,
    UNIQUE (chat, message_id)
);
CREATE INDEX sent_by_card ON sent (chat, card);
