-- Times are seconds since the Unix epoch. Ids other than a game's are Discord's.

CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    guild_id     INTEGER NOT NULL,
    channel_id   INTEGER NOT NULL,
    owner_id     INTEGER,                     -- set for a private game
    kind         TEXT    NOT NULL,
    slot         TEXT,                        -- the place that it holds, while it holds one
    live         INTEGER NOT NULL,
    voided       INTEGER NOT NULL DEFAULT 0,
    deadline     REAL,
    updated_at   REAL    NOT NULL,
    finished_at  REAL,
    downtime     REAL    NOT NULL,            -- how much of the bot's total it has been given back
    read_to      INTEGER NOT NULL DEFAULT 0,  -- the last message that was read for guesses
    version      INTEGER NOT NULL DEFAULT 1,
    drawn        INTEGER NOT NULL DEFAULT 0,  -- the version that the board shows, at least
    post_version INTEGER NOT NULL DEFAULT 1,  -- the last version that called for a fresh post
    owed_since   REAL    NOT NULL DEFAULT 0,  -- while a fresh post is owed, since when
    posted       INTEGER NOT NULL DEFAULT 0,  -- the version that was last posted afresh
    message_id   INTEGER,
    recap        TEXT    NOT NULL DEFAULT '', -- what that message will say once it is retired
    state        TEXT    NOT NULL             -- JSON
) STRICT;

CREATE UNIQUE INDEX games_by_slot ON games (slot) WHERE slot IS NOT NULL;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_channel ON games (guild_id, channel_id);
CREATE INDEX games_owed ON games (id) WHERE version > drawn AND owner_id IS NULL;

CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    review  TEXT NOT NULL  -- JSON
) STRICT;

-- A row for everyone whom a finished game names. One that counts for nothing holds zeros.
CREATE TABLE results (
    guild_id    INTEGER NOT NULL,
    user_id     INTEGER NOT NULL,
    kind        TEXT    NOT NULL,
    game_id     INTEGER NOT NULL,
    finished_at REAL    NOT NULL,
    guesses     INTEGER NOT NULL,
    won         INTEGER NOT NULL,
    hosted      INTEGER NOT NULL,
    ranked      INTEGER NOT NULL,  -- a win that counts on the leaderboard
    PRIMARY KEY (guild_id, user_id, kind, finished_at, game_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX ranked_wins ON results (guild_id, user_id, kind, finished_at, ranked) WHERE ranked = 1;

-- The name under which each member last finished a game in each server.
CREATE TABLE members (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name     TEXT    NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE solves (
    user_id    INTEGER NOT NULL,
    kind       TEXT    NOT NULL,
    state      TEXT    NOT NULL,  -- JSON
    updated_at REAL    NOT NULL,
    PRIMARY KEY (user_id, kind)
) STRICT;

CREATE TABLE guilds (
    guild_id  INTEGER PRIMARY KEY,
    left_at   REAL,
    pinged_at REAL NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX guilds_left ON guilds (left_at) WHERE left_at IS NOT NULL;

CREATE TABLE config (
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,  -- 0 for the whole server
    name       TEXT    NOT NULL,
    value      TEXT    NOT NULL,  -- JSON
    PRIMARY KEY (guild_id, channel_id, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE words (
    guild_id INTEGER NOT NULL,
    word     TEXT    NOT NULL,
    allowed  INTEGER NOT NULL,  -- else blocked
    PRIMARY KEY (guild_id, word)
) STRICT, WITHOUT ROWID;

CREATE TABLE bans (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
