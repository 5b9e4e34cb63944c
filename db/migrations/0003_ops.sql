-- Refused text expires. The daily sweep dates each text when it first sees it.
ALTER TABLE drafts ADD COLUMN first_seen_at REAL;

-- The role that the bot has made for a server's champions, as a copy of the one in its settings.
CREATE TABLE champion_roles (
    guild_id     INTEGER PRIMARY KEY,
    role_id      INTEGER NOT NULL DEFAULT 0,   -- 0 for none
    model_id     INTEGER NOT NULL DEFAULT 0,   -- the role whose name and colour it has
    season       TEXT    NOT NULL DEFAULT '',
    unsure_since REAL  -- after a crash or a restore: roles made since then may be unrecorded
) STRICT;
