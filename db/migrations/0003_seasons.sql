-- Results keep their own points, so that a new scale changes no old season.

-- What it earns while it ranks, before the daily cap. NULL if it has only ever been void.
ALTER TABLE results ADD COLUMN worth INTEGER;
ALTER TABLE results ADD COLUMN points INTEGER NOT NULL DEFAULT 0;  -- what it does earn
ALTER TABLE results ADD COLUMN forfeit TEXT;  -- why it does not rank, though such games do
ALTER TABLE results ADD COLUMN secret TEXT;   -- on the host's row of a ranked round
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
