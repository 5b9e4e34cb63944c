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
