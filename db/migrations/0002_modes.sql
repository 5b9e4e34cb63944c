-- Games: a board's recap is drawn from the state, and a state holds its own modes and rulings.

ALTER TABLE games RENAME COLUMN slot TO place;
ALTER TABLE games RENAME COLUMN owed_since TO post_due_since;
-- The game's progress when its board was posted. It says what that message is cut down to later.
ALTER TABLE games ADD COLUMN posted_progress INTEGER NOT NULL DEFAULT 0;

UPDATE games SET posted_progress = iif(
    kind = 'deduction',
    json_extract(state, '$.updates'),
    json_array_length(state, '$.attempts') + coalesce(json_array_length(state, '$.tricks'), 0)
) WHERE recap != '';

UPDATE games SET state = json_set(state, '$.voided', json('true')) WHERE voided;

UPDATE games SET state = json_set(
    json_remove(state, '$.rules'), '$.settings', json_remove(json_extract(state, '$.rules'), '$.words')
) WHERE kind = 'deduction';

UPDATE games SET state = json_set(
    json_remove(state, '$.size'),
    '$.colours', json_extract(state, '$.size.colours'),
    '$.repeats', json(iif(json_extract(state, '$.size.repeats'), 'true', 'false'))
) WHERE kind = 'mastermind';

UPDATE games SET state = json_set(
    json_remove(state, '$.day', '$.shared', '$.expired'), '$.daily', json_object(
        'day', json_extract(state, '$.day'),
        'ends_at', (json_extract(state, '$.day') + 1) * 86400,
        'shared', json(iif(json_extract(state, '$.shared'), 'true', 'false')),
        'past', json(iif(json_extract(state, '$.expired'), 'true', 'false'))
    )
) WHERE kind = 'daily';

-- A daily's place outlasts /forget-me, so it must not name its member.
UPDATE games SET place = 'daily:' || keyed_hash((SELECT value FROM meta WHERE name = 'key'), place)
WHERE place LIKE 'daily:%';
UPDATE games SET place = 'solo:terminal:' || substr(place, 6) WHERE place LIKE 'solo:%';

ALTER TABLE games DROP COLUMN recap;
ALTER TABLE games DROP COLUMN voided;

DROP INDEX games_by_slot;
DROP INDEX games_owed;
CREATE UNIQUE INDEX games_by_place ON games (place) WHERE place IS NOT NULL;
CREATE INDEX games_behind ON games (id) WHERE version > drawn AND owner_id IS NULL;
CREATE INDEX games_by_owner ON games (owner_id, live) WHERE owner_id IS NOT NULL;

-- The messages that a live game's earlier boards were cut down to, so that a ruling can reach them.
CREATE TABLE recaps (
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    progress   INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, progress)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER recaps_end_with_the_game AFTER UPDATE OF live ON games WHEN old.live AND NOT new.live
BEGIN DELETE FROM recaps WHERE game_id = new.id; END;

-- Boards that a newer one has replaced, until they have been cut down to the recap of a step.
CREATE TABLE old_boards (
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    step       INTEGER NOT NULL,  -- 0 for none
    PRIMARY KEY (game_id, message_id)
) STRICT, WITHOUT ROWID;

-- An old board gets no recap of the step that the new one shows, which would stand twice.
CREATE TRIGGER boards_are_replaced AFTER UPDATE OF message_id ON games
WHEN new.message_id != old.message_id
BEGIN
    REPLACE INTO old_boards VALUES (
        new.id, old.message_id, iif(old.posted_progress = new.posted_progress, 0, old.posted_progress)
    );
    REPLACE INTO recaps SELECT new.id, old.posted_progress, old.message_id
    WHERE new.live AND old.posted_progress NOT IN (0, new.posted_progress);
END;

-- Results. `ranked` marks everyone's part in a ranked game, won or not.

ALTER TABLE results ADD COLUMN lost INTEGER NOT NULL DEFAULT 0;  -- whether it ends a streak
ALTER TABLE results ADD COLUMN day INTEGER;                      -- of a daily, from the Unix epoch
ALTER TABLE results ADD COLUMN variant TEXT NOT NULL DEFAULT '';  -- such as its rule

UPDATE results SET
    day = json_extract(state, '$.daily.day'),
    lost = guesses AND NOT won AND iif(
        games.kind = 'deduction',
        json_extract(state, '$.ending') != 'ended',
        json_extract(state, '$.outcome') = 'lost' OR owner_id IS NOT NULL
    ),
    ranked = iif(won, ranked, (guesses OR hosted) AND (games.kind = 'daily' OR (
        games.kind = 'deduction' AND NOT json_extract(state, '$.bot_hosts') AND (
            SELECT count(DISTINCT json_extract(value, '$.player.id')) FROM json_each(state, '$.guesses')
        ) >= 2
    )))
FROM games WHERE games.id = results.game_id;

DROP INDEX ranked_wins;
CREATE INDEX ranked_wins ON results (guild_id, user_id, kind, finished_at, ranked, won)
WHERE ranked = 1 AND won = 1;

-- A member's last refused text in each form, kept so that it can be mended.
CREATE TABLE drafts (
    user_id INTEGER NOT NULL,
    name    TEXT    NOT NULL,  -- the form's
    form_id TEXT    NOT NULL,  -- its name and what it was for
    text    TEXT    NOT NULL,
    PRIMARY KEY (user_id, name)
) STRICT;

-- A /solve run is stored as a game is: a private one, in no server.

INSERT INTO drafts
SELECT user_id, 'solve-' || replace(kind, ' draft', ''), 'solve-' || replace(kind, ' draft', ''),
    json_extract(state, '$')
FROM solves WHERE kind LIKE '% draft';

INSERT INTO games (guild_id, channel_id, owner_id, kind, place, live, updated_at, downtime, state)
SELECT 0, 0, user_id, 'solve-' || kind, 'solve:' || kind || ':' || user_id, 1, updated_at, 0,
    json_object('runs', json(state))
FROM solves WHERE kind NOT LIKE '% draft' ORDER BY rowid;

DROP TABLE solves;

-- Days and seasons. A day is counted from the Unix epoch, in its server's zone.

-- The day whose points a game counts towards. It stays as it is if the zone changes.
ALTER TABLE games ADD COLUMN finished_day INTEGER;
ALTER TABLE results ADD COLUMN finished_day INTEGER NOT NULL DEFAULT 0;
UPDATE games SET finished_day = CAST(finished_at / 86400 AS INTEGER) WHERE finished_at IS NOT NULL;
UPDATE results SET finished_day = CAST(finished_at / 86400 AS INTEGER);

CREATE INDEX results_by_day ON results (guild_id, day) WHERE day IS NOT NULL;

-- Each member's points, summed from `results`. db/seasons.py has the rule, and keeps this current.
CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    season   TEXT    NOT NULL,  -- such as 2026-03
    user_id  INTEGER NOT NULL,
    kind     TEXT    NOT NULL,
    points   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, user_id, kind)
) STRICT, WITHOUT ROWID;

CREATE INDEX standings_by_member ON standings (user_id, guild_id);

INSERT INTO standings
SELECT guild_id, strftime('%Y-%m', finished_day * 86400, 'unixepoch'), user_id, kind, sum(points)
FROM (
    SELECT guild_id, user_id, kind, finished_day,
        min(10, sum(CASE WHEN won THEN 3 WHEN hosted THEN 2 ELSE 1 END)) AS points
    FROM results WHERE ranked GROUP BY 1, 2, 3, 4
) GROUP BY 1, 2, 3, 4;

-- A day on which a server changed its zone. It still ends when it was to.
CREATE TABLE zone_changes (
    guild_id       INTEGER NOT NULL,
    day            INTEGER NOT NULL,
    ends_at        REAL    NOT NULL,
    last_short_day INTEGER NOT NULL,  -- the days after `day`, up to this one, were cut short
    PRIMARY KEY (guild_id, day)
) STRICT, WITHOUT ROWID;

-- Drawn when the day's first player asks, and then the same for all, whatever settings change.
CREATE TABLE daily_words (
    guild_id       INTEGER NOT NULL,
    day            INTEGER NOT NULL,
    ends_at        REAL    NOT NULL,
    word           TEXT    NOT NULL,
    language       TEXT    NOT NULL,
    rule           TEXT    NOT NULL,
    solver_guesses INTEGER,
    PRIMARY KEY (guild_id, day)
) STRICT, WITHOUT ROWID;

-- A row for each server that has ever set `announce`.
CREATE TABLE announcements (
    guild_id         INTEGER PRIMARY KEY,
    played_day       INTEGER NOT NULL,  -- the last on which anyone guessed, or `announce` was set
    done_day         INTEGER,           -- the last that was announced, or passed over as quiet
    tried_day        INTEGER,           -- the last whose announcement Discord may have taken,
    tried_channel_id INTEGER NOT NULL DEFAULT 0,  -- where,
    tried_at         REAL    NOT NULL DEFAULT 0   -- and no earlier than when
) STRICT;

-- The champion roles that the bot has given, or was about to give when it stopped.
CREATE TABLE champions (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    role_id  INTEGER NOT NULL,
    given    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
) STRICT, WITHOUT ROWID;

-- Themes

CREATE TABLE themes (
    guild_id INTEGER NOT NULL,
    name     TEXT    NOT NULL,
    size     INTEGER NOT NULL,
    words    TEXT    NOT NULL,  -- one a line
    PRIMARY KEY (guild_id, name)
) STRICT;

-- The words of a theme that a channel has had since it was last used up there.
CREATE TABLE theme_draws (
    guild_id   INTEGER NOT NULL,
    theme      TEXT    NOT NULL,
    channel_id INTEGER NOT NULL,
    solo       INTEGER NOT NULL,
    word       TEXT    NOT NULL,
    PRIMARY KEY (guild_id, theme, channel_id, solo, word),
    FOREIGN KEY (guild_id, theme) REFERENCES themes ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
