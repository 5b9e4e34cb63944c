-- Run once on a restored copy, as the bot first opens it. Discord has moved on since it was made.
BEGIN IMMEDIATE;

-- Words typed since then may have been meant for a later round. A message's id starts with its
-- time, in milliseconds since 2015.
UPDATE games SET read_to = CAST((now() - 1420070400) * 1000 AS INTEGER) << 22 WHERE place IS NOT NULL;

-- Boards may show later moves.
UPDATE games SET drawn = 0 WHERE place IS NOT NULL;

-- Buttons of games begun since then carry ids, which new games must not take.
DELETE FROM sqlite_sequence WHERE name = 'games';
INSERT INTO sqlite_sequence
SELECT 'games', max(coalesce(max(id), 0), CAST(now() * 10 AS INTEGER)) FROM games;
DELETE FROM sqlite_sequence WHERE name = 'outside_games';
INSERT INTO sqlite_sequence
SELECT 'outside_games', max(coalesce(max(id), 0), CAST(now() * 10 AS INTEGER)) FROM outside_games;

-- Today's dailies may have been played, and their words seen, in the time that was lost.
REPLACE INTO meta VALUES ('restored_at', now());

-- Champion roles may have been made since the last sign of life.
INSERT INTO champion_roles (guild_id, unsure_since)
SELECT guild_id, coalesce((SELECT value FROM meta WHERE name = 'alive_at'), 0) FROM guilds WHERE true
ON CONFLICT DO UPDATE SET unsure_since = min(coalesce(unsure_since, now()), excluded.unsure_since);

COMMIT;
