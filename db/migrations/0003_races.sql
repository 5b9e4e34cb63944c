-- Format 3: races, ratings, coaching and members' preferences.

-- Coaching

-- How well each member played each game that has been reviewed.
CREATE TABLE skills (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    skill    REAL    NOT NULL,  -- the mean of their guesses, from 0 to 100
    luck     REAL    NOT NULL,
    mistakes TEXT    NOT NULL,  -- a JSON list of the values of `Mistake`
    PRIMARY KEY (user_id, guild_id, game_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX skills_by_game ON skills (game_id);

-- Games from elsewhere that members have had reviewed. They count for nothing, and expire.
CREATE TABLE outside_games (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id   INTEGER NOT NULL,
    stored_at REAL    NOT NULL,
    game      TEXT    NOT NULL,  -- JSON
    review    TEXT    NOT NULL,  -- JSON
    shared    INTEGER NOT NULL DEFAULT 0  -- how much has been posted, as `Sharing` counts
) STRICT;

CREATE INDEX outside_games_by_member ON outside_games (user_id);
CREATE INDEX outside_games_by_age ON outside_games (stored_at);

-- Modes, recaps and preferences

-- A game says which mode it is in, where it had one flag for all private games.
UPDATE games SET state = json_set(json_remove(state, '$.solo'), '$.mode', CASE
    WHEN kind IN ('daily', 'daily-word') THEN 'daily'
    WHEN owner_id IS NOT NULL THEN 'solo'
    ELSE 'channel'
END) WHERE kind IN ('deduction', 'terminal', 'mastermind', 'daily', 'daily-word');

-- A referee can strike a guess from a channel's last round even once it is over, so its recaps are
-- known until the next round begins.
DROP TRIGGER recaps_end_with_the_game;
CREATE TRIGGER recaps_end_with_the_game AFTER UPDATE OF live ON games
WHEN old.live AND NOT new.live AND new.kind != 'deduction'
BEGIN DELETE FROM recaps WHERE game_id = new.id; END;

CREATE TRIGGER recaps_end_with_the_next_round AFTER INSERT ON games
WHEN new.kind = 'deduction' AND new.owner_id IS NULL AND new.live
BEGIN
    DELETE FROM recaps WHERE game_id IN (
        SELECT id FROM games INDEXED BY games_by_channel
        WHERE guild_id = new.guild_id AND channel_id = new.channel_id AND id < new.id
            AND kind = 'deduction' AND owner_id IS NULL
        ORDER BY id DESC LIMIT 5
    );
END;

DROP TRIGGER boards_are_replaced;
CREATE TRIGGER boards_are_replaced AFTER UPDATE OF message_id ON games
WHEN new.message_id != old.message_id
BEGIN
    REPLACE INTO old_boards VALUES (
        new.id, old.message_id, iif(old.posted_progress = new.posted_progress, 0, old.posted_progress)
    );
    REPLACE INTO recaps SELECT new.id, old.posted_progress, old.message_id
    WHERE (new.live OR new.kind = 'deduction')
        AND old.posted_progress NOT IN (0, new.posted_progress);
END;

-- What a member has chosen for themselves, or their client has told the bot.
CREATE TABLE preferences (
    user_id  INTEGER PRIMARY KEY,
    locale   TEXT,          -- of the bot's sentences in direct messages
    language TEXT,          -- of their words outside servers
    seen_at  REAL NOT NULL  -- when the locale was last noted
) STRICT;

-- Drafts and the champion role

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

-- Results and points

-- Results keep their own points, so that a new scale changes no old season.

-- What it earns while it ranks, before the daily cap. NULL if it has only ever been void.
ALTER TABLE results ADD COLUMN worth INTEGER;
ALTER TABLE results ADD COLUMN points INTEGER NOT NULL DEFAULT 0;  -- what it does earn
ALTER TABLE results ADD COLUMN forfeit TEXT;  -- why it does not rank, though such games do
ALTER TABLE results ADD COLUMN secret TEXT;   -- on the rows of a ranked round
ALTER TABLE results ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN place INTEGER;        -- in a race, from 1
ALTER TABLE results ADD COLUMN race_number INTEGER;  -- rises as a server's races finish
ALTER TABLE results ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;

UPDATE results SET hinted = 1, variant = rtrim(replace(variant, 'with hints', ''), ', ')
WHERE variant LIKE '%with hints';

UPDATE results SET (worth, points) = (old.worth, min(10, so_far) - min(10, so_far - old.worth))
FROM (
    SELECT *, sum(worth) OVER (
        PARTITION BY guild_id, user_id, kind, finished_day ORDER BY finished_at, game_id
    ) AS so_far
    FROM (
        SELECT guild_id, user_id, kind, finished_at, game_id, finished_day,
            CASE WHEN won THEN 3 WHEN hosted THEN 2 ELSE 1 END AS worth
        FROM results WHERE ranked
    )
) AS old
WHERE (results.guild_id, results.user_id, results.kind, results.finished_at, results.game_id)
    = (old.guild_id, old.user_id, old.kind, old.finished_at, old.game_id);

-- A daily's `finished_day` is now its own day. One that is still open from a season that has
-- ended counts for the next day, as it would have, so that the season stays as it was told.
UPDATE games SET finished_day = json_extract(state, '$.daily.day') + 1
WHERE live AND kind IN ('daily', 'daily-word')
    AND json_extract(state, '$.daily.ends_at') <= 0 + strftime('%s', 'now')
    AND strftime('%d', (json_extract(state, '$.daily.day') + 1) * 86400, 'unixepoch') = '01';

CREATE INDEX hosted_secrets ON results (guild_id, finished_day, secret) WHERE secret IS NOT NULL;
CREATE INDEX races_in_order ON results (guild_id, race_number, place, rated)
WHERE race_number IS NOT NULL;
CREATE INDEX races_by_time ON results (guild_id, finished_at) WHERE race_number IS NOT NULL;
CREATE INDEX open_private_games ON games (guild_id, kind) WHERE live AND owner_id IS NOT NULL;

-- Days

-- The digest of the words with which `solver_guesses` was counted. Without one, it is counted again.
ALTER TABLE daily_words ADD COLUMN solver_words INTEGER;

-- Long stretches for which the bot was down. A day that they cover ends no streak.
CREATE TABLE outages (
    began_at REAL NOT NULL PRIMARY KEY,
    ended_at REAL NOT NULL
) STRICT, WITHOUT ROWID;

ALTER TABLE zone_changes ADD COLUMN old_zone TEXT NOT NULL DEFAULT 'UTC';  -- it held up to `day`

-- Whether the last season's podium has yet to be announced, and the last day whose post held one.
ALTER TABLE announcements ADD COLUMN podium_owed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE announcements ADD COLUMN podium_day INTEGER;

-- A row for each server that has ever set `race_night`.
CREATE TABLE race_nights (
    guild_id   INTEGER PRIMARY KEY,
    last_start REAL    NOT NULL DEFAULT 0,  -- of the last night that was opened or passed over
    counted_at REAL    NOT NULL,            -- a race that finishes after this ends a pause
    unattended INTEGER NOT NULL DEFAULT 0   -- lobbies opened since anyone raced
) STRICT;

-- Ratings. They are worked out from `results`, and can always be worked out again.

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    mu       REAL    NOT NULL,
    sigma    REAL    NOT NULL,
    races    INTEGER NOT NULL,
    rating   INTEGER NOT NULL,  -- as it is shown
    PRIMARY KEY (guild_id, user_id),
    FOREIGN KEY (user_id, guild_id) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- How far a server's ratings have got. The triggers count each change to a race that is past.
CREATE TABLE rating_progress (
    guild_id          INTEGER PRIMARY KEY,
    last_race         INTEGER NOT NULL DEFAULT 0,
    revision          INTEGER NOT NULL DEFAULT 0,
    revision_followed INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TRIGGER ratings_begin AFTER INSERT ON results WHEN new.race_number IS NOT NULL
BEGIN
    INSERT INTO rating_progress (guild_id) SELECT new.guild_id
    WHERE NOT EXISTS (SELECT 1 FROM rating_progress WHERE guild_id = new.guild_id);
END;

CREATE TRIGGER ratings_follow_a_void AFTER UPDATE OF rated, place ON results
WHEN old.rated != new.rated OR old.place IS NOT new.place
BEGIN UPDATE rating_progress SET revision = revision + 1 WHERE guild_id = new.guild_id; END;

CREATE TRIGGER ratings_follow_forgetting AFTER DELETE ON results WHEN old.race_number IS NOT NULL
BEGIN UPDATE rating_progress SET revision = revision + 1 WHERE guild_id = old.guild_id; END;

CREATE TRIGGER ratings_follow_a_ban AFTER INSERT ON bans
WHEN EXISTS (SELECT 1 FROM results WHERE (guild_id, user_id, kind) = (new.guild_id, new.user_id, 'race'))
BEGIN UPDATE rating_progress SET revision = revision + 1 WHERE guild_id = new.guild_id; END;

CREATE TRIGGER ratings_follow_an_unban AFTER DELETE ON bans
WHEN EXISTS (SELECT 1 FROM results WHERE (guild_id, user_id, kind) = (old.guild_id, old.user_id, 'race'))
BEGIN UPDATE rating_progress SET revision = revision + 1 WHERE guild_id = old.guild_id; END;
