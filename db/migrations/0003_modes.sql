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
