PRAGMA application_id = 1128546891; PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE announcements (
    guild_id         INTEGER PRIMARY KEY,
    played_day       INTEGER NOT NULL,  -- the last on which anyone guessed, or `announce` was set
    done_day         INTEGER,           -- the last that was announced, or passed over as quiet
    tried_day        INTEGER,           -- the last whose announcement Discord may have taken,
    tried_channel_id INTEGER NOT NULL DEFAULT 0,  -- where,
    tried_at         REAL    NOT NULL DEFAULT 0   -- and no earlier than when
) STRICT;
INSERT INTO "announcements" VALUES(1456074443980800113,20454,NULL,NULL,0,0.0);
CREATE TABLE bans (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "bans" VALUES(1456074443980800113,1456074443980800120);
CREATE TABLE champions (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    role_id  INTEGER NOT NULL,
    given    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE config (
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,  -- 0 for the whole server
    name       TEXT    NOT NULL,
    value      TEXT    NOT NULL,  -- JSON
    PRIMARY KEY (guild_id, channel_id, name)
) STRICT, WITHOUT ROWID;
INSERT INTO "config" VALUES(1456074443980800113,0,'language','"es"');
INSERT INTO "config" VALUES(1456074443980800113,0,'look','"text"');
INSERT INTO "config" VALUES(1456074443980800113,0,'patience','10');
INSERT INTO "config" VALUES(1456074443980800113,0,'theme','"Fallout"');
INSERT INTO "config" VALUES(1456074443980800113,0,'timezone','"Europe/Berlin"');
INSERT INTO "config" VALUES(1456074443980800113,1456074443980800116,'announce','540');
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
INSERT INTO "daily_words" VALUES(1456074443980800113,20454,1767312000.0,'ORBIT','en','classic',NULL);
CREATE TABLE drafts (
    user_id INTEGER NOT NULL,
    name    TEXT    NOT NULL,  -- the form's
    form_id TEXT    NOT NULL,  -- its name and what it was for
    text    TEXT    NOT NULL,
    PRIMARY KEY (user_id, name)
) STRICT;
CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    guild_id     INTEGER NOT NULL,
    channel_id   INTEGER NOT NULL,
    owner_id     INTEGER,                     -- set for a private game
    kind         TEXT    NOT NULL,
    place         TEXT,                        -- the place that it holds, while it holds one
    live         INTEGER NOT NULL,
    deadline     REAL,
    updated_at   REAL    NOT NULL,
    finished_at  REAL,
    downtime     REAL    NOT NULL,            -- how much of the bot's total it has been given back
    read_to      INTEGER NOT NULL DEFAULT 0,  -- the last message that was read for guesses
    version      INTEGER NOT NULL DEFAULT 1,
    drawn        INTEGER NOT NULL DEFAULT 0,  -- the version that the board shows, at least
    post_version INTEGER NOT NULL DEFAULT 1,  -- the last version that called for a fresh post
    post_due_since   REAL    NOT NULL DEFAULT 0,  -- while a fresh post is owed, since when
    posted       INTEGER NOT NULL DEFAULT 0,  -- the version that was last posted afresh
    message_id   INTEGER,
    state        TEXT    NOT NULL             -- JSON
, posted_progress INTEGER NOT NULL DEFAULT 0, finished_day INTEGER) STRICT;
INSERT INTO "games" VALUES(1,1456074443980800113,1456074443980800116,NULL,'deduction',NULL,0,NULL,1767225600.0,1767225600.0,0.0,1456074443980800132,5,5,4,1767225600.0,4,1456074443980800140,'{"secret":"VAULT","starter":{"id":1456074443980800117,"name":"alice"},"starter_banned":false,"solo":false,"daily":null,"voided":false,"language":"en","theme":"","notes":false,"hints":[],"review_shared":0,"settings":{"guesses_per_update":3,"patience":10,"update_after":60,"seat_time":1800,"idle_time":259200,"dictionary_only":true,"typed_guesses":false,"rule":"classic","look":"text"},"rule":"classic","rows":null,"bot_hosts":false,"difficulty":"normal","active_at":1767225600.0,"guesses":[{"player":{"id":1456074443980800119,"name":"carol"},"word":"BEANS","at":1767225600.0,"update":1},{"player":{"id":1456074443980800118,"name":"bob"},"word":"VAULT","at":1767225600.0,"update":1}],"updates":1,"votes":[],"ending":"solved","seat":null,"seat_used":true}',1,20454);
INSERT INTO "games" VALUES(2,1456074443980800113,1456074443980800116,NULL,'deduction','deduction:1456074443980800116',1,1767225660.0,1767225600.0,NULL,0.0,1456074443980800146,2,2,1,1767225600.0,1,1456074443980800148,'{"secret":"TEETH","starter":{"id":1456074443980800118,"name":"bob"},"starter_banned":false,"solo":false,"daily":null,"voided":false,"language":"en","theme":"","notes":false,"hints":[],"review_shared":0,"settings":{"guesses_per_update":3,"patience":10,"update_after":60,"seat_time":1800,"idle_time":259200,"dictionary_only":true,"typed_guesses":false,"rule":"classic","look":"text"},"rule":"classic","rows":null,"bot_hosts":false,"difficulty":"normal","active_at":1767225600.0,"guesses":[{"player":{"id":1456074443980800119,"name":"carol"},"word":"EATEN","at":1767225600.0,"update":1}],"updates":0,"votes":[],"ending":null,"seat":null,"seat_used":false}',0,NULL);
INSERT INTO "games" VALUES(3,1456074443980800113,1456074443980800116,NULL,'mastermind','mastermind:1456074443980800116',1,1769817600.0,1767225600.0,NULL,0.0,1456074443980800152,2,2,2,1767225600.0,2,1456074443980800156,'{"secret":[2,0,3,0],"starter":{"id":1456074443980800117,"name":"alice"},"starter_banned":false,"solo":false,"daily":null,"voided":false,"language":"en","theme":"","notes":false,"hints":[],"review_shared":0,"attempts_left":9,"active_at":1767225600.0,"attempts":[{"player":{"id":1456074443980800118,"name":"bob"},"guess":[0,0,1,1],"at":1767225600.0}],"outcome":null,"colours":6,"repeats":true,"digits":false,"hosted":true,"picture":false,"par":null}',1,NULL);
INSERT INTO "games" VALUES(4,1456074443980800113,1456074443980800116,NULL,'terminal','terminal:1456074443980800116',1,1769817600.0,1767225600.0,NULL,0.0,1456074443980800157,1,1,1,1767225600.0,1,1456074443980800158,'{"secret":"ASHCAN","starter":{"id":1456074443980800117,"name":"alice"},"starter_banned":false,"solo":false,"daily":null,"voided":false,"language":"en","theme":"","notes":false,"hints":[],"review_shared":0,"attempts_left":4,"active_at":1767225600.0,"attempts":[],"outcome":null,"screen":{"first_address":54340,"dump":"))#[;-\\>$\"@,@{?$^(],#$#%\\_&@''[<$</@&_;\\>+;-(\\|\"]=:^\"_-DANCES:(%=|#>!:|$[*)![{?$<&)<,''+''@&/?&?>FORGET+-{''??_$],:*?,=_;)%--\"[/$_*:!\\''%+:-\\?&}=/;@=@%;+*[*)>[}}\"@\")+};@|#\\>&|/''<^);!(''%*+?&@,@?+/)''+ASHCAN%/_<>#++}!_:#@(%'']^>_(_(-%#^SEALED<#(<\\-<%|!*>(?:>,%\"'']_=/;$>\\|</CHASED;@<?&[:\"\"=*/_%>}}[;<!}''*''^&])^\\(^%:^?_)(''},_:''!_ROTTEN<)]>!\\{^;;\"%_//(=<?;{%;::|&{}-\"[&/_[]#:\\_#@<-:+_&)?$-%\\=@,[[#''!%=<>BOARDS(/\\};-|/:''{","menu":[0,1,3,7,11,14,15,16,23,25,26,27,29,31,32,33]},"difficulty":2,"ruthless":false,"picture":false,"tricks":[],"barred":[]}',0,NULL);
INSERT INTO "games" VALUES(5,1456074443980800113,1456074443980800116,1456074443980800119,'daily','daily:cca5a34e1f27c155c0fcb2dd',0,1767312000.0,1767225600.0,1767225600.0,0.0,1456074443980800159,2,0,1,1767225600.0,0,NULL,'{"secret":"DRUNKARDS","starter":{"id":1456074443980800119,"name":"carol"},"starter_banned":false,"solo":true,"daily":{"day":20454,"ends_at":1767312000.0,"shared":false,"timed_out":false,"past":false},"voided":false,"language":"en","theme":"","notes":false,"hints":[],"review_shared":0,"attempts_left":3,"active_at":1767225600.0,"attempts":[{"player":{"id":1456074443980800119,"name":"carol"},"guess":"DRUNKARDS","at":1767225600.0}],"outcome":"won","screen":{"first_address":51628,"dump":"{_]|[%+--<%@/-@)''^@-,$<-([-;?\"REGRETFUL)]?;}(''/+!>){%<!;\\\"=-/^>&(IMPENDING(*>?$?}[>)[-{;-*DRUNKARDS%''&[*>:=@,!?*_!;#{{%\"|_''_=%}*@+\\=^?);^?/\\)-CONSTRUCT?|^+,{>(\"%%(&\"%{^'';''%|>|[\\\\\"@|''-@MACKERELS#{_!-&%:@-+?|#]^(-;{#;<@$(<%_;''<+!'';};+:<@$\"DEFICIENT!*/>&{@&?)\"?/\\{@TITILLATE*%+/$!<!-\"/+!=%\"-\\|>?''}$<^/''{;@(}\"\\;|/^;_[!/*)-\\%!*;/:\\)*+;/%#/^*=''BUCKETING\\:#[^>?''-?\"-?;}%]*=#&/*=]:_)-|(''<!SATIRIZED:$+{(()[?}@-''*]:/<","menu":[0,2,4,6,7,10,12,13,15,21,25,26,30,31,32,33]},"difficulty":3,"ruthless":false,"picture":false,"tricks":[],"barred":[]}',0,20454);
INSERT INTO "games" VALUES(6,1456074443980800113,1456074443980800116,1456074443980800117,'daily-word','daily-word:479687f2fcbc39facdfc546e',0,1767312000.0,1767225600.0,1767225600.0,0.0,1456074443980800162,3,0,3,1767225600.0,0,NULL,'{"secret":"ORBIT","starter":{"id":1456074443980800117,"name":"alice"},"starter_banned":false,"solo":true,"daily":{"day":20454,"ends_at":1767312000.0,"shared":false,"timed_out":false,"past":false},"voided":false,"language":"en","theme":"","notes":false,"hints":[],"review_shared":0,"settings":{"guesses_per_update":3,"patience":10,"update_after":60,"seat_time":1800,"idle_time":259200,"dictionary_only":true,"typed_guesses":false,"rule":"classic","look":"text"},"rule":"classic","rows":12,"bot_hosts":true,"difficulty":"normal","active_at":1767225600.0,"guesses":[{"player":{"id":1456074443980800117,"name":"alice"},"word":"AAHED","at":1767225600.0,"update":1},{"player":{"id":1456074443980800117,"name":"alice"},"word":"ORBIT","at":1767225600.0,"update":2}],"updates":2,"votes":[],"ending":"solved","seat":null,"seat_used":false}',0,20454);
INSERT INTO "games" VALUES(7,0,0,1456074443980800118,'solve-mastermind','solve:mastermind:1456074443980800118',1,NULL,1767225600.0,NULL,0.0,0,1,0,1,1767225600.0,0,NULL,'{"runs":[{"length":3,"clues":[],"rows":null,"language":"en","colours":2,"repeats":true,"digits":false,"names":["red","blue"]}]}',0,NULL);
INSERT INTO "games" VALUES(8,0,0,1456074443980800118,'solve-word','solve:word:1456074443980800118',1,NULL,1767225600.0,NULL,0.0,0,1,0,1,1767225600.0,0,NULL,'{"runs":[{"length":5,"clues":[["BEANS",[1,1]]],"rows":null,"language":"en","rule":"classic","hard":false,"rejected":[],"found":null}]}',0,NULL);
INSERT INTO "games" VALUES(9,0,0,1456074443980800118,'solve-terminal','solve:terminal:1456074443980800118',1,NULL,1767225600.0,NULL,0.0,0,1,0,1,1767225600.0,0,NULL,'{"runs":[{"length":4,"clues":[["BOLT",0]],"rows":null,"language":"en","words":["MIND","MEND","BOLT","SAND"],"duds":[],"allowance":4,"pictured":false,"doubts":[],"incomplete":false}]}',0,NULL);
INSERT INTO "games" VALUES(10,0,0,1456074443980800118,'solve-wordle','solve:wordle:1456074443980800118',1,NULL,1767225600.0,NULL,0.0,0,1,0,1,1767225600.0,0,NULL,'{"runs":[{"length":5,"clues":[["CRANE","BYBBG"]],"rows":6,"language":"en","rule":"colours","hard":true,"rejected":[],"found":null}]}',0,NULL);
INSERT INTO "games" VALUES(11,0,0,1456074443980800118,'solve-jotto','solve:jotto:1456074443980800118',1,NULL,1767225600.0,NULL,0.0,0,1,0,1,1767225600.0,0,NULL,'{"runs":[{"length":5,"clues":[["CRANE",2]],"rows":null,"language":"en","rule":"jotto","hard":false,"rejected":[],"found":null}]}',0,NULL);
INSERT INTO "games" VALUES(12,0,0,1456074443980800118,'solve-bulls','solve:bulls:1456074443980800118',1,NULL,1767225600.0,NULL,0.0,0,1,0,1,1767225600.0,0,NULL,'{"runs":[{"length":4,"clues":[[[0,1,2,3],[3,1]]],"rows":7,"language":"en","colours":10,"repeats":false,"digits":true,"names":[]}]}',0,NULL);
INSERT INTO "games" VALUES(13,1456074443980800113,1456074443980800116,1456074443980800119,'deduction','solo:deduction:1456074443980800113:1456074443980800119',1,1767484800.0,1767225600.0,NULL,0.0,1456074443980800188,2,0,1,1767225600.0,0,NULL,'{"secret":"NUKA","starter":{"id":1456074443980800119,"name":"carol"},"starter_banned":false,"solo":true,"daily":null,"voided":false,"language":"en","theme":"Fallout","notes":false,"hints":[{"progress":0,"fitting":{"number":5262,"exact":true},"place":null,"guess":null}],"review_shared":0,"settings":{"guesses_per_update":3,"patience":10,"update_after":60,"seat_time":1800,"idle_time":259200,"dictionary_only":true,"typed_guesses":false,"rule":"classic","look":"text"},"rule":"colours","rows":null,"bot_hosts":true,"difficulty":"normal","active_at":1767225600.0,"guesses":[],"updates":0,"votes":[],"ending":null,"seat":null,"seat_used":false}',0,NULL);
INSERT INTO "games" VALUES(14,1456074443980800113,1456074443980800116,1456074443980800117,'mastermind','solo:mastermind:1456074443980800113:1456074443980800117',1,1769817600.0,1767225600.0,NULL,0.0,1456074443980800195,1,0,1,1767225600.0,0,NULL,'{"secret":[4,1,5,2],"starter":{"id":1456074443980800117,"name":"alice"},"starter_banned":false,"solo":true,"daily":null,"voided":false,"language":"en","theme":"","notes":false,"hints":[],"review_shared":0,"attempts_left":14,"active_at":1767225600.0,"attempts":[],"outcome":null,"colours":10,"repeats":false,"digits":true,"hosted":false,"picture":false,"par":null}',0,NULL);
CREATE TABLE guilds (
    guild_id  INTEGER PRIMARY KEY,
    left_at   REAL,
    pinged_at REAL NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "guilds" VALUES(1456074443980800113,NULL,0.0);
CREATE TABLE members (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name     TEXT    NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800117,1456074443980800113,'alice');
INSERT INTO "members" VALUES(1456074443980800118,1456074443980800113,'bob');
INSERT INTO "members" VALUES(1456074443980800119,1456074443980800113,'carol');
CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO "meta" VALUES('alive_at',1767225600.0);
INSERT INTO "meta" VALUES('commands','7f451974e44a0f35460d298680eb9713f42897647674db83df9c4c6d29765d5c');
INSERT INTO "meta" VALUES('downtime',0.0);
INSERT INTO "meta" VALUES('key',X'8C3B1FF2E77A29F7C392B1D67BA70E10F31F62706737656167DE6869C58E52DA');
CREATE TABLE old_boards (
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    step       INTEGER NOT NULL,  -- 0 for none
    PRIMARY KEY (game_id, message_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE recaps (
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    progress   INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, progress)
) STRICT, WITHOUT ROWID;
CREATE TABLE results (
    guild_id    INTEGER NOT NULL,
    user_id     INTEGER NOT NULL,
    kind        TEXT    NOT NULL,
    game_id     INTEGER NOT NULL,
    finished_at REAL    NOT NULL,
    guesses     INTEGER NOT NULL,
    won         INTEGER NOT NULL,
    hosted      INTEGER NOT NULL,
    ranked      INTEGER NOT NULL, lost INTEGER NOT NULL DEFAULT 0, day INTEGER, variant TEXT NOT NULL DEFAULT '', finished_day INTEGER NOT NULL DEFAULT 0,  -- a win that counts on the leaderboard
    PRIMARY KEY (guild_id, user_id, kind, finished_at, game_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "results" VALUES(1456074443980800113,1456074443980800117,'daily-word',6,1767225600.0,2,1,0,1,0,20454,'',20454);
INSERT INTO "results" VALUES(1456074443980800113,1456074443980800117,'deduction',1,1767225600.0,0,0,1,1,0,NULL,'',20454);
INSERT INTO "results" VALUES(1456074443980800113,1456074443980800118,'deduction',1,1767225600.0,1,1,0,1,0,NULL,'',20454);
INSERT INTO "results" VALUES(1456074443980800113,1456074443980800119,'daily',5,1767225600.0,1,1,0,1,0,20454,'',20454);
INSERT INTO "results" VALUES(1456074443980800113,1456074443980800119,'deduction',1,1767225600.0,1,0,0,1,1,NULL,'',20454);
CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    review  TEXT NOT NULL  -- JSON
) STRICT;
INSERT INTO "reviews" VALUES(1,'{"steps":[{"guess":"BEANS","score":"1::0","public":0,"before":{"number":11598,"exact":true},"after":{"number":2566,"exact":true},"left":{"number":2566,"exact":true},"named":[],"skill":92,"luck":11,"better":"TARES"},{"guess":"VAULT","score":"5::5","public":0,"before":{"number":11598,"exact":true},"after":{"number":1,"exact":true},"left":{"number":1,"exact":true},"named":[],"skill":77,"luck":100,"better":"TARES"}],"best":0,"solver":[{"guess":"TARES","score":"2::1","left":{"number":1992,"exact":true}},{"guess":"DINER","score":"0::0","left":{"number":348,"exact":true}},{"guess":"BLOTS","score":"2::0","left":{"number":33,"exact":true}},{"guess":"FAULT","score":"4::4","left":{"number":3,"exact":true}},{"guess":"VAULT","score":"5::5","left":{"number":1,"exact":true}}],"remarks":["A strong opening.","A bold try that won."],"words":201673022}');
CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    season   TEXT    NOT NULL,  -- such as 2026-03
    user_id  INTEGER NOT NULL,
    kind     TEXT    NOT NULL,
    points   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, user_id, kind)
) STRICT, WITHOUT ROWID;
INSERT INTO "standings" VALUES(1456074443980800113,'2026-01',1456074443980800117,'daily-word',3);
INSERT INTO "standings" VALUES(1456074443980800113,'2026-01',1456074443980800117,'deduction',2);
INSERT INTO "standings" VALUES(1456074443980800113,'2026-01',1456074443980800118,'deduction',3);
INSERT INTO "standings" VALUES(1456074443980800113,'2026-01',1456074443980800119,'daily',3);
INSERT INTO "standings" VALUES(1456074443980800113,'2026-01',1456074443980800119,'deduction',1);
CREATE TABLE theme_draws (
    guild_id   INTEGER NOT NULL,
    theme      TEXT    NOT NULL,
    channel_id INTEGER NOT NULL,
    solo       INTEGER NOT NULL,
    word       TEXT    NOT NULL,
    PRIMARY KEY (guild_id, theme, channel_id, solo, word),
    FOREIGN KEY (guild_id, theme) REFERENCES themes ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO "theme_draws" VALUES(1456074443980800113,'Fallout',1456074443980800116,1,'NUKA');
CREATE TABLE themes (
    guild_id INTEGER NOT NULL,
    name     TEXT    NOT NULL,
    size     INTEGER NOT NULL,
    words    TEXT    NOT NULL,  -- one a line
    PRIMARY KEY (guild_id, name)
) STRICT;
INSERT INTO "themes" VALUES(1456074443980800113,'Fallout',2,'NUKA
STIMPAK');
CREATE TABLE words (
    guild_id INTEGER NOT NULL,
    word     TEXT    NOT NULL,
    allowed  INTEGER NOT NULL,  -- else blocked
    PRIMARY KEY (guild_id, word)
) STRICT, WITHOUT ROWID;
INSERT INTO "words" VALUES(1456074443980800113,'ZORBA',1);
CREATE TABLE zone_changes (
    guild_id       INTEGER NOT NULL,
    day            INTEGER NOT NULL,
    ends_at        REAL    NOT NULL,
    last_short_day INTEGER NOT NULL,  -- the days after `day`, up to this one, were cut short
    PRIMARY KEY (guild_id, day)
) STRICT, WITHOUT ROWID;
INSERT INTO "zone_changes" VALUES(1456074443980800113,20454,1767312000.0,20455);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_channel ON games (guild_id, channel_id);
CREATE INDEX guilds_left ON guilds (left_at) WHERE left_at IS NOT NULL;
CREATE UNIQUE INDEX games_by_place ON games (place) WHERE place IS NOT NULL;
CREATE INDEX games_behind ON games (id) WHERE version > drawn AND owner_id IS NULL;
CREATE INDEX games_by_owner ON games (owner_id, live) WHERE owner_id IS NOT NULL;
CREATE TRIGGER recaps_end_with_the_game AFTER UPDATE OF live ON games WHEN old.live AND NOT new.live
BEGIN DELETE FROM recaps WHERE game_id = new.id; END;
CREATE TRIGGER boards_are_replaced AFTER UPDATE OF message_id ON games
WHEN new.message_id != old.message_id
BEGIN
    REPLACE INTO old_boards VALUES (
        new.id, old.message_id, iif(old.posted_progress = new.posted_progress, 0, old.posted_progress)
    );
    REPLACE INTO recaps SELECT new.id, old.posted_progress, old.message_id
    WHERE new.live AND old.posted_progress NOT IN (0, new.posted_progress);
END;
CREATE INDEX ranked_wins ON results (guild_id, user_id, kind, finished_at, ranked, won)
WHERE ranked = 1 AND won = 1;
CREATE INDEX results_by_day ON results (guild_id, day) WHERE day IS NOT NULL;
CREATE INDEX standings_by_member ON standings (user_id, guild_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',14);
COMMIT;
