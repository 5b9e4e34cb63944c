PRAGMA application_id = 1128546891; PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE announcements (
    guild_id         INTEGER PRIMARY KEY,
    played_day       INTEGER NOT NULL,  -- the last on which anyone guessed, or `announce` was set
    done_day         INTEGER,           -- the last that was announced, or passed over as quiet
    tried_day        INTEGER,           -- the last whose announcement Discord may have taken,
    tried_channel_id INTEGER NOT NULL DEFAULT 0,  -- where,
    tried_at         REAL    NOT NULL DEFAULT 0   -- and no earlier than when
, podium_owed INTEGER NOT NULL DEFAULT 0, podium_day INTEGER) STRICT;
INSERT INTO "announcements" VALUES(1456074443980800113,20454,NULL,NULL,0,0.0,0,NULL);
CREATE TABLE bans (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "bans" VALUES(1456074443980800113,1456074443980800120);
CREATE TABLE champion_roles (
    guild_id     INTEGER PRIMARY KEY,
    role_id      INTEGER NOT NULL DEFAULT 0,   -- 0 for none
    model_id     INTEGER NOT NULL DEFAULT 0,   -- the role whose name and colour it has
    season       TEXT    NOT NULL DEFAULT '',
    unsure_since REAL  -- after a crash or a restore: roles made since then may be unrecorded
) STRICT;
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
INSERT INTO "config" VALUES(1456074443980800113,1456074443980800116,'race_night','"4@1200"');
CREATE TABLE daily_words (
    guild_id       INTEGER NOT NULL,
    day            INTEGER NOT NULL,
    ends_at        REAL    NOT NULL,
    word           TEXT    NOT NULL,
    language       TEXT    NOT NULL,
    rule           TEXT    NOT NULL,
    solver_guesses INTEGER, solver_words INTEGER,
    PRIMARY KEY (guild_id, day)
) STRICT, WITHOUT ROWID;
INSERT INTO "daily_words" VALUES(1456074443980800113,20454,1767312000.0,'MACRO','en','classic',NULL,NULL);
CREATE TABLE drafts (
    user_id INTEGER NOT NULL,
    name    TEXT    NOT NULL,  -- the form's
    form_id TEXT    NOT NULL,  -- its name and what it was for
    text    TEXT    NOT NULL, first_seen_at REAL,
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
INSERT INTO "games" VALUES(1,1456074443980800113,1456074443980800116,NULL,'deduction',NULL,0,NULL,1767225600.0,1767225600.0,0.0,1456074443980800132,5,5,4,1767225600.0,4,1456074443980800140,'{"starter":{"id":1456074443980800117,"name":"alice"},"active_at":1767225600.0,"starter_banned":false,"voided":false,"language":"en","theme":"","kept_words":[],"secret":"VAULT","mode":"channel","daily":null,"heat":null,"ending_unseen":false,"notes":false,"hints":[],"review_shared":0,"settings":{"guesses_per_update":3,"patience":10,"update_after":60,"seat_time":1800,"idle_time":259200,"dictionary_only":true,"typed_guesses":false,"rule":"classic","look":"text"},"rule":"classic","rows":null,"bot_hosts":false,"difficulty":"normal","guesses":[{"player":{"id":1456074443980800119,"name":"carol"},"word":"BEANS","at":1767225600.0,"update":1},{"player":{"id":1456074443980800118,"name":"bob"},"word":"VAULT","at":1767225600.0,"update":1}],"updates":1,"votes":[],"ending":"solved","seat":null,"seat_used":true,"seat_before_void":null,"mention_due":false,"banned":[],"struck":[]}',1,20454);
INSERT INTO "games" VALUES(2,1456074443980800113,1456074443980800116,NULL,'deduction','deduction:1456074443980800116',1,1767225660.0,1767225600.0,NULL,0.0,1456074443980800145,2,2,1,1767225600.0,1,1456074443980800147,'{"starter":{"id":1456074443980800118,"name":"bob"},"active_at":1767225600.0,"starter_banned":false,"voided":false,"language":"en","theme":"","kept_words":[],"secret":"TEETH","mode":"channel","daily":null,"heat":null,"ending_unseen":false,"notes":false,"hints":[],"review_shared":0,"settings":{"guesses_per_update":3,"patience":10,"update_after":60,"seat_time":1800,"idle_time":259200,"dictionary_only":true,"typed_guesses":false,"rule":"classic","look":"text"},"rule":"classic","rows":null,"bot_hosts":false,"difficulty":"normal","guesses":[{"player":{"id":1456074443980800119,"name":"carol"},"word":"EATEN","at":1767225600.0,"update":1}],"updates":0,"votes":[],"ending":null,"seat":null,"seat_used":false,"seat_before_void":null,"mention_due":false,"banned":[],"struck":[]}',0,NULL);
INSERT INTO "games" VALUES(3,1456074443980800113,1456074443980800116,NULL,'mastermind','mastermind:1456074443980800116',1,1769817600.0,1767225600.0,NULL,0.0,1456074443980800151,2,2,2,1767225600.0,2,1456074443980800155,'{"starter":{"id":1456074443980800117,"name":"alice"},"active_at":1767225600.0,"starter_banned":false,"voided":false,"language":"en","theme":"","kept_words":[],"secret":[2,0,3,0],"mode":"channel","daily":null,"heat":null,"ending_unseen":false,"notes":false,"hints":[],"review_shared":0,"attempts_left":9,"attempts":[{"player":{"id":1456074443980800118,"name":"bob"},"guess":[0,0,1,1],"at":1767225600.0}],"outcome":null,"colours":6,"repeats":true,"digits":false,"hosted":true,"picture":false,"par":null}',1,NULL);
INSERT INTO "games" VALUES(4,1456074443980800113,1456074443980800116,NULL,'terminal','terminal:1456074443980800116',1,1769817600.0,1767225600.0,NULL,0.0,1456074443980800156,1,1,1,1767225600.0,1,1456074443980800157,'{"starter":{"id":1456074443980800117,"name":"alice"},"active_at":1767225600.0,"starter_banned":false,"voided":false,"language":"en","theme":"","kept_words":[],"secret":"DOUBLE","mode":"channel","daily":null,"heat":null,"ending_unseen":false,"notes":false,"hints":[],"review_shared":0,"attempts_left":4,"attempts":[],"outcome":null,"screen":{"first_address":43568,"dump":"|=#[_(OUTPUT]\">\\[[#_-{%<=#{!,,;!!\"{@\"}<&_^!<;,:,#=-\\,/;;(&&:|?&*|<;,@%,_\\={WHALES''@&@(%;$[_);@)@{''\"\"=)$=-##):-;|]@][}?\":?{?)+%^STEADY,({%)>=''\\(=%*\"\"]$$++&+<,^,''|#-&:,&\\;_>;>;*!?[_:!+''-!%;!^#_#[]'')PASSED})=)+-_]\"]:''&$},-[$/}>''!%''@BECOME%^)?&><@=):$*^;-?\":}<-$<&#&!}(@''-&;]\"<%DOUBLE|@)[\\(/$<?,''''\\-}<|!#^%@]\\->/(/(=%\\$&>$*-%;%]!''>[@;\"!_?(--?@/:HINTED$!#/(=$%^!_=^%%},?%;$,{;|''%>''_]&{-@;#](={@\"\"]-?,%@>)LEANED(}(","menu":[1,4,5,6,7,9,11,13,16,17,20,22,23,24,27,33]},"difficulty":2,"ruthless":false,"picture":false,"tricks":[],"barred":[]}',0,NULL);
INSERT INTO "games" VALUES(5,1456074443980800113,1456074443980800116,1456074443980800119,'daily','daily:0611949242af095ec2c986c9',0,1767312000.0,1767225600.0,1767225600.0,0.0,1456074443980800158,2,0,1,1767225600.0,0,NULL,'{"starter":{"id":1456074443980800119,"name":"carol"},"active_at":1767225600.0,"starter_banned":false,"voided":false,"language":"en","theme":"","kept_words":[],"secret":"NEATNESS","mode":"daily","daily":{"day":20454,"ends_at":1767312000.0,"shared":false,"timed_out":false,"past":false,"given_up":false},"heat":null,"ending_unseen":false,"notes":false,"hints":[],"review_shared":0,"attempts_left":3,"attempts":[{"player":{"id":1456074443980800119,"name":"carol"},"guess":"NEATNESS","at":1767225600.0}],"outcome":"won","screen":{"first_address":53340,"dump":"%^ARRAIGNS|>:,&(_/^&-$!?|_![}-{(/_-,\"#{''>\\?-,@''%_''<&}=>|:*?@{+$,\"\"?@/#(&\"SCROUNGE+''\\\\!&[)#)\"\"&&@%''|?!)+%,)FRIZZIER''''$?(!&#^''({,<\\}%|\"&>&^/\\^}+;<{#<_-\"<(#@\\<>\"-(=#-$-]\\{;,!$,&#:$,)_\"\\#&''%;''&&%*}STUPIDLY}({_{)+>#UNMARKED@+@}@@]/*[\\!}]+-&>;'',\\((+/|,%|=:,&;!&+\\&\"\"\\IMPRISON<<+}]%{}|>\\><^(|;$});!};&}|\\;|<$>:)?[,#@(''(\\\"NEATNESS;$-=->>\\>#--_/^)*&\"<:*;$${[|:$[-WAVEFORM!-_{&{=-LANDLADY*#,<{!]}^;-(*<+;/]/&}\"?\";^&(>*","menu":[1,2,4,5,6,10,11,12,15,16,17,21,24,27,29,30]},"difficulty":3,"ruthless":false,"picture":false,"tricks":[],"barred":[]}',0,20454);
INSERT INTO "games" VALUES(6,1456074443980800113,1456074443980800116,1456074443980800117,'daily-word','daily-word:3b92a0a48b162055a394d70c',0,1767312000.0,1767225600.0,1767225600.0,0.0,1456074443980800161,3,0,3,1767225600.0,0,NULL,'{"starter":{"id":1456074443980800117,"name":"alice"},"active_at":1767225600.0,"starter_banned":false,"voided":false,"language":"en","theme":"","kept_words":[],"secret":"MACRO","mode":"daily","daily":{"day":20454,"ends_at":1767312000.0,"shared":false,"timed_out":false,"past":false,"given_up":false},"heat":null,"ending_unseen":false,"notes":false,"hints":[],"review_shared":0,"settings":{"guesses_per_update":3,"patience":10,"update_after":60,"seat_time":1800,"idle_time":259200,"dictionary_only":true,"typed_guesses":false,"rule":"classic","look":"text"},"rule":"classic","rows":12,"bot_hosts":true,"difficulty":"normal","guesses":[{"player":{"id":1456074443980800117,"name":"alice"},"word":"AAHED","at":1767225600.0,"update":1},{"player":{"id":1456074443980800117,"name":"alice"},"word":"MACRO","at":1767225600.0,"update":2}],"updates":2,"votes":[],"ending":"solved","seat":null,"seat_used":false,"seat_before_void":null,"mention_due":false,"banned":[],"struck":[]}',0,20454);
INSERT INTO "games" VALUES(7,0,0,1456074443980800118,'solve-mastermind','solve:mastermind:1456074443980800118',1,NULL,1767225600.0,NULL,0.0,0,1,0,1,1767225600.0,0,NULL,'{"runs":[{"length":3,"clues":[],"rows":null,"language":"en","colours":2,"repeats":true,"digits":false,"names":["red","blue"]}],"changed_at":1767225600.0}',0,NULL);
INSERT INTO "games" VALUES(8,0,0,1456074443980800118,'solve-word','solve:word:1456074443980800118',1,NULL,1767225600.0,NULL,0.0,0,1,0,1,1767225600.0,0,NULL,'{"runs":[{"length":5,"clues":[["BEANS",[1,1]]],"rows":null,"language":"en","rule":"classic","rejected":[],"start":"","doubts":[],"unread":[],"repeated":0,"colours_doubtful":false,"hard":false,"found":null}],"changed_at":1767225600.0}',0,NULL);
INSERT INTO "games" VALUES(9,0,0,1456074443980800118,'solve-terminal','solve:terminal:1456074443980800118',1,NULL,1767225600.0,NULL,0.0,0,1,0,1,1767225600.0,0,NULL,'{"runs":[{"length":4,"clues":[["BOLT",0]],"rows":null,"language":"en","words":["MIND","MEND","BOLT","SAND"],"duds":[],"allowance":4,"unlogged":0,"attempts_guessed":false,"pictured":false,"doubts":[],"settled":[],"incomplete":false}],"changed_at":1767225600.0}',0,NULL);
INSERT INTO "games" VALUES(10,0,0,1456074443980800118,'solve-wordle','solve:wordle:1456074443980800118',1,NULL,1767225600.0,NULL,0.0,0,1,0,1,1767225600.0,0,NULL,'{"runs":[{"length":5,"clues":[["CRANE","BYBBG"]],"rows":6,"language":"en","rule":"colours","rejected":[],"start":"","doubts":[],"unread":[],"repeated":0,"colours_doubtful":false,"hard":true,"found":null}],"changed_at":1767225600.0}',0,NULL);
INSERT INTO "games" VALUES(11,0,0,1456074443980800118,'solve-jotto','solve:jotto:1456074443980800118',1,NULL,1767225600.0,NULL,0.0,0,1,0,1,1767225600.0,0,NULL,'{"runs":[{"length":5,"clues":[["CRANE",2]],"rows":null,"language":"en","rule":"jotto","rejected":[],"start":"","doubts":[],"unread":[],"repeated":0,"colours_doubtful":false,"hard":false,"found":null}],"changed_at":1767225600.0}',0,NULL);
INSERT INTO "games" VALUES(12,0,0,1456074443980800118,'solve-bulls','solve:bulls:1456074443980800118',1,NULL,1767225600.0,NULL,0.0,0,1,0,1,1767225600.0,0,NULL,'{"runs":[{"length":4,"clues":[[[0,1,2,3],[3,1]]],"rows":7,"language":"en","colours":10,"repeats":false,"digits":true,"names":[]}],"changed_at":1767225600.0}',0,NULL);
INSERT INTO "games" VALUES(13,1456074443980800113,1456074443980800116,NULL,'race',NULL,0,NULL,1767225600.0,1767225600.0,0.0,0,10,10,8,1767225600.0,8,1456074443980800518,'{"starter":{"id":1456074443980800501,"name":"erin"},"active_at":1767225600.0,"starter_banned":false,"voided":false,"language":"en","theme":"","kept_words":[],"game_kind":"deduction","length":0,"rule":"","rounds":[{"game":"{\"starter\":{\"id\":-1,\"name\":\"Someone\"},\"active_at\":1767225600.0,\"starter_banned\":false,\"voided\":false,\"language\":\"en\",\"theme\":\"\",\"kept_words\":[],\"secret\":\"DRONE\",\"mode\":\"channel\",\"daily\":null,\"heat\":null,\"ending_unseen\":false,\"notes\":false,\"hints\":[],\"review_shared\":0,\"settings\":{\"guesses_per_update\":3,\"patience\":10,\"update_after\":60,\"seat_time\":1800,\"idle_time\":259200,\"dictionary_only\":true,\"typed_guesses\":false,\"rule\":\"classic\",\"look\":\"text\"},\"rule\":\"colours\",\"rows\":6,\"bot_hosts\":true,\"difficulty\":\"normal\",\"guesses\":[],\"updates\":0,\"votes\":[],\"ending\":null,\"seat\":null,\"seat_used\":false,\"seat_before_void\":null,\"mention_due\":false,\"banned\":[],\"struck\":[]}","secret":"DRONE","tries":[{"player":{"id":1456074443980800501,"name":"erin"},"game_id":14,"guesses":["DRONE"],"finished":true,"solved":true,"seconds":0.0,"time_left":180.0,"given_up":false,"timed_out":false},{"player":{"id":1456074443980800502,"name":"frank"},"game_id":15,"guesses":["CRANE","DRONE"],"finished":true,"solved":true,"seconds":0.0,"time_left":180.0,"given_up":false,"timed_out":false}],"closed_at":1767225600.0}],"time_limit":180,"due_at":1767225660.0,"racers":[{"player":{"id":1456074443980800501,"name":"erin"},"away":false,"banned":false},{"player":{"id":1456074443980800502,"name":"frank"},"away":false,"banned":false}],"opponent":null,"scheduled":false,"picture":false,"started":true,"finish":"played","notice":null,"swept":1,"most_skilful":{"player":{"id":1456074443980800501,"name":"erin"},"figure":91},"luckiest":{"player":{"id":1456074443980800501,"name":"erin"},"figure":100},"settled":true}',1,20454);
INSERT INTO "games" VALUES(14,1456074443980800113,1456074443980800116,1456074443980800501,'deduction',NULL,0,NULL,1767225600.0,1767225600.0,0.0,0,3,0,2,1767225600.0,0,NULL,'{"starter":{"id":1456074443980800501,"name":"erin"},"active_at":1767225600.0,"starter_banned":false,"voided":false,"language":"en","theme":"","kept_words":[],"secret":"DRONE","mode":"race","daily":null,"heat":{"match_id":13,"number":1,"rounds":1,"started_at":1767225600.0,"ends_at":1767225780.0,"timed_out":false,"given_up":false,"over":true},"ending_unseen":false,"notes":false,"hints":[],"review_shared":0,"settings":{"guesses_per_update":3,"patience":10,"update_after":60,"seat_time":1800,"idle_time":259200,"dictionary_only":true,"typed_guesses":false,"rule":"classic","look":"text"},"rule":"colours","rows":6,"bot_hosts":true,"difficulty":"normal","guesses":[{"player":{"id":1456074443980800501,"name":"erin"},"word":"DRONE","at":1767225600.0,"update":1}],"updates":1,"votes":[],"ending":"solved","seat":null,"seat_used":false,"seat_before_void":null,"mention_due":false,"banned":[],"struck":[]}',0,20454);
INSERT INTO "games" VALUES(15,1456074443980800113,1456074443980800116,1456074443980800502,'deduction',NULL,0,NULL,1767225600.0,1767225600.0,0.0,0,4,0,3,1767225600.0,0,NULL,'{"starter":{"id":1456074443980800502,"name":"frank"},"active_at":1767225600.0,"starter_banned":false,"voided":false,"language":"en","theme":"","kept_words":[],"secret":"DRONE","mode":"race","daily":null,"heat":{"match_id":13,"number":1,"rounds":1,"started_at":1767225600.0,"ends_at":1767225780.0,"timed_out":false,"given_up":false,"over":true},"ending_unseen":false,"notes":false,"hints":[],"review_shared":0,"settings":{"guesses_per_update":3,"patience":10,"update_after":60,"seat_time":1800,"idle_time":259200,"dictionary_only":true,"typed_guesses":false,"rule":"classic","look":"text"},"rule":"colours","rows":6,"bot_hosts":true,"difficulty":"normal","guesses":[{"player":{"id":1456074443980800502,"name":"frank"},"word":"CRANE","at":1767225600.0,"update":1},{"player":{"id":1456074443980800502,"name":"frank"},"word":"DRONE","at":1767225600.0,"update":2}],"updates":2,"votes":[],"ending":"solved","seat":null,"seat_used":false,"seat_before_void":null,"mention_due":false,"banned":[],"struck":[]}',0,20454);
INSERT INTO "games" VALUES(16,1456074443980800113,1456074443980800116,NULL,'race','race:1456074443980800116:7892e0f3ca5d5983a8e701fd',1,1767312000.0,1767225600.0,NULL,0.0,0,4,4,1,1767225600.0,1,1456074443980800520,'{"starter":{"id":1456074443980800503,"name":"grace"},"active_at":1767225600.0,"starter_banned":false,"voided":false,"language":"en","theme":"","kept_words":[],"game_kind":"deduction","length":0,"rule":"","rounds":[{"game":"{\"starter\":{\"id\":-1,\"name\":\"Someone\"},\"active_at\":1767225600.0,\"starter_banned\":false,\"voided\":false,\"language\":\"en\",\"theme\":\"\",\"kept_words\":[],\"secret\":\"INBOX\",\"mode\":\"channel\",\"daily\":null,\"heat\":null,\"ending_unseen\":false,\"notes\":false,\"hints\":[],\"review_shared\":0,\"settings\":{\"guesses_per_update\":3,\"patience\":10,\"update_after\":60,\"seat_time\":1800,\"idle_time\":259200,\"dictionary_only\":true,\"typed_guesses\":false,\"rule\":\"classic\",\"look\":\"text\"},\"rule\":\"colours\",\"rows\":6,\"bot_hosts\":true,\"difficulty\":\"normal\",\"guesses\":[],\"updates\":0,\"votes\":[],\"ending\":null,\"seat\":null,\"seat_used\":false,\"seat_before_void\":null,\"mention_due\":false,\"banned\":[],\"struck\":[]}","secret":"INBOX","tries":[],"closed_at":null}],"time_limit":180,"due_at":1767312000.0,"racers":[{"player":{"id":1456074443980800503,"name":"grace"},"away":false,"banned":false},{"player":{"id":1456074443980800504,"name":"heidi"},"away":false,"banned":false}],"opponent":{"id":1456074443980800504,"name":"heidi"},"scheduled":false,"picture":false,"started":true,"finish":null,"notice":null,"swept":0,"most_skilful":null,"luckiest":null,"settled":false}',0,NULL);
INSERT INTO "games" VALUES(17,1456074443980800113,1456074443980800116,NULL,'race','race:1456074443980800116',1,1767225780.0,1767225600.0,NULL,0.0,0,5,5,3,1767225600.0,3,1456074443980800528,'{"starter":{"id":1456074443980800502,"name":"frank"},"active_at":1767225600.0,"starter_banned":false,"voided":false,"language":"en","theme":"","kept_words":[],"game_kind":"deduction","length":0,"rule":"","rounds":[{"game":"{\"starter\":{\"id\":-1,\"name\":\"Someone\"},\"active_at\":1767225600.0,\"starter_banned\":false,\"voided\":false,\"language\":\"en\",\"theme\":\"\",\"kept_words\":[],\"secret\":\"DUSKY\",\"mode\":\"channel\",\"daily\":null,\"heat\":null,\"ending_unseen\":false,\"notes\":false,\"hints\":[],\"review_shared\":0,\"settings\":{\"guesses_per_update\":3,\"patience\":10,\"update_after\":60,\"seat_time\":1800,\"idle_time\":259200,\"dictionary_only\":true,\"typed_guesses\":false,\"rule\":\"classic\",\"look\":\"text\"},\"rule\":\"colours\",\"rows\":6,\"bot_hosts\":true,\"difficulty\":\"normal\",\"guesses\":[],\"updates\":0,\"votes\":[],\"ending\":null,\"seat\":null,\"seat_used\":false,\"seat_before_void\":null,\"mention_due\":false,\"banned\":[],\"struck\":[]}","secret":"DUSKY","tries":[{"player":{"id":1456074443980800501,"name":"erin"},"game_id":18,"guesses":["CRANE"],"finished":false,"solved":false,"seconds":0.0,"time_left":180.0,"given_up":false,"timed_out":false}],"closed_at":null}],"time_limit":180,"due_at":1767225780.0,"racers":[{"player":{"id":1456074443980800502,"name":"frank"},"away":false,"banned":false},{"player":{"id":1456074443980800501,"name":"erin"},"away":false,"banned":false}],"opponent":null,"scheduled":false,"picture":false,"started":true,"finish":null,"notice":null,"swept":0,"most_skilful":null,"luckiest":null,"settled":false}',0,NULL);
INSERT INTO "games" VALUES(18,1456074443980800113,1456074443980800116,1456074443980800501,'deduction','heat:17:1:1b8dea3d22658b0a339b2475',1,1767225780.0,1767225600.0,NULL,0.0,0,2,0,2,1767225600.0,0,NULL,'{"starter":{"id":1456074443980800501,"name":"erin"},"active_at":1767225600.0,"starter_banned":false,"voided":false,"language":"en","theme":"","kept_words":[],"secret":"DUSKY","mode":"race","daily":null,"heat":{"match_id":17,"number":1,"rounds":1,"started_at":1767225600.0,"ends_at":1767225780.0,"timed_out":false,"given_up":false,"over":false},"ending_unseen":false,"notes":false,"hints":[],"review_shared":0,"settings":{"guesses_per_update":3,"patience":10,"update_after":60,"seat_time":1800,"idle_time":259200,"dictionary_only":true,"typed_guesses":false,"rule":"classic","look":"text"},"rule":"colours","rows":6,"bot_hosts":true,"difficulty":"normal","guesses":[{"player":{"id":1456074443980800501,"name":"erin"},"word":"CRANE","at":1767225600.0,"update":1}],"updates":1,"votes":[],"ending":null,"seat":null,"seat_used":false,"seat_before_void":null,"mention_due":false,"banned":[],"struck":[]}',0,NULL);
INSERT INTO "games" VALUES(19,1456074443980800113,1456074443980800116,1456074443980800119,'deduction','solo:deduction:1456074443980800113:1456074443980800119',1,1767484800.0,1767225600.0,NULL,0.0,1456074443980800535,2,0,1,1767225600.0,0,NULL,'{"starter":{"id":1456074443980800119,"name":"carol"},"active_at":1767225600.0,"starter_banned":false,"voided":false,"language":"en","theme":"Fallout","kept_words":[],"secret":"NUKA","mode":"solo","daily":null,"heat":null,"ending_unseen":false,"notes":false,"hints":[{"progress":0,"fitting":{"number":5271,"exact":true},"place":null,"guess":null}],"review_shared":0,"settings":{"guesses_per_update":3,"patience":10,"update_after":60,"seat_time":1800,"idle_time":259200,"dictionary_only":true,"typed_guesses":false,"rule":"classic","look":"text"},"rule":"colours","rows":null,"bot_hosts":true,"difficulty":"normal","guesses":[],"updates":0,"votes":[],"ending":null,"seat":null,"seat_used":false,"seat_before_void":null,"mention_due":false,"banned":[],"struck":[]}',0,NULL);
INSERT INTO "games" VALUES(20,1456074443980800113,1456074443980800116,1456074443980800117,'mastermind','solo:mastermind:1456074443980800113:1456074443980800117',1,1769817600.0,1767225600.0,NULL,0.0,1456074443980800542,1,0,1,1767225600.0,0,NULL,'{"starter":{"id":1456074443980800117,"name":"alice"},"active_at":1767225600.0,"starter_banned":false,"voided":false,"language":"en","theme":"","kept_words":[],"secret":[3,5,4,0],"mode":"solo","daily":null,"heat":null,"ending_unseen":false,"notes":false,"hints":[],"review_shared":0,"attempts_left":14,"attempts":[],"outcome":null,"colours":10,"repeats":false,"digits":true,"hosted":false,"picture":false,"par":null}',0,NULL);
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
INSERT INTO "members" VALUES(1456074443980800501,1456074443980800113,'erin');
INSERT INTO "members" VALUES(1456074443980800502,1456074443980800113,'frank');
CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO "meta" VALUES('alive_at',1767225600.0);
INSERT INTO "meta" VALUES('commands','00e01ef8eb829c2738af49f66b50dbd83a829ff9ab2e6fe860e1b803b09c56b1');
INSERT INTO "meta" VALUES('downtime',0.0);
INSERT INTO "meta" VALUES('key',X'45A7F7A71B77A7A7D7A684A1315A2DE349BBFAB8AD47214FFC934E45AD70970E');
CREATE TABLE old_boards (
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    step       INTEGER NOT NULL,  -- 0 for none
    PRIMARY KEY (game_id, message_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE outages (
    began_at REAL NOT NULL PRIMARY KEY,
    ended_at REAL NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE outside_games (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id   INTEGER NOT NULL,
    stored_at REAL    NOT NULL,
    game      TEXT    NOT NULL,  -- JSON
    review    TEXT    NOT NULL,  -- JSON
    shared    INTEGER NOT NULL DEFAULT 0  -- how much has been posted, as `Sharing` counts
) STRICT;
CREATE TABLE preferences (
    user_id  INTEGER PRIMARY KEY,
    locale   TEXT,          -- of the bot's sentences in direct messages
    language TEXT,          -- of their words outside servers
    seen_at  REAL NOT NULL  -- when the locale was last noted
) STRICT;
INSERT INTO "preferences" VALUES(1456074443980800501,'de','fr',1767225600.0);
CREATE TABLE race_nights (
    guild_id   INTEGER PRIMARY KEY,
    last_start REAL    NOT NULL DEFAULT 0,  -- of the last night that was opened or passed over
    counted_at REAL    NOT NULL,            -- a race that finishes after this ends a pause
    unattended INTEGER NOT NULL DEFAULT 0   -- lobbies opened since anyone raced
) STRICT;
INSERT INTO "race_nights" VALUES(1456074443980800113,0.0,1767225600.0,0);
CREATE TABLE rating_progress (
    guild_id          INTEGER PRIMARY KEY,
    last_race         INTEGER NOT NULL DEFAULT 0,
    revision          INTEGER NOT NULL DEFAULT 0,
    revision_followed INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "rating_progress" VALUES(1456074443980800113,1,0,0);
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
INSERT INTO "ratings" VALUES(1456074443980800113,1456074443980800501,2.76353894931404973087e+01,8.06590141354368,1,1138);
INSERT INTO "ratings" VALUES(1456074443980800113,1456074443980800502,2.23646105068595026912e+01,8.06590141354368,1,927);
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
    ranked      INTEGER NOT NULL, lost INTEGER NOT NULL DEFAULT 0, day INTEGER, variant TEXT NOT NULL DEFAULT '', finished_day INTEGER NOT NULL DEFAULT 0, worth INTEGER, points INTEGER NOT NULL DEFAULT 0, forfeit TEXT, secret TEXT, hinted INTEGER NOT NULL DEFAULT 0, place INTEGER, race_number INTEGER, rated INTEGER NOT NULL DEFAULT 0,  -- a win that counts on the leaderboard
    PRIMARY KEY (guild_id, user_id, kind, finished_at, game_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "results" VALUES(1456074443980800113,1456074443980800117,'daily-word',6,1767225600.0,2,1,0,1,0,20454,'',20454,8,8,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "results" VALUES(1456074443980800113,1456074443980800117,'deduction',1,1767225600.0,0,0,1,1,0,NULL,'',20454,2,2,NULL,'VAULT',0,NULL,NULL,0);
INSERT INTO "results" VALUES(1456074443980800113,1456074443980800118,'deduction',1,1767225600.0,1,1,0,1,0,NULL,'',20454,3,3,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "results" VALUES(1456074443980800113,1456074443980800119,'daily',5,1767225600.0,1,1,0,1,0,20454,'',20454,8,8,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "results" VALUES(1456074443980800113,1456074443980800119,'deduction',1,1767225600.0,1,0,0,1,0,NULL,'',20454,1,1,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "results" VALUES(1456074443980800113,1456074443980800501,'deduction',14,1767225600.0,0,0,0,0,0,NULL,'colours',20454,NULL,0,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "results" VALUES(1456074443980800113,1456074443980800501,'race',13,1767225600.0,1,1,0,1,0,NULL,'',20454,2,2,NULL,NULL,0,1,1,1);
INSERT INTO "results" VALUES(1456074443980800113,1456074443980800502,'deduction',15,1767225600.0,0,0,0,0,0,NULL,'colours',20454,NULL,0,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "results" VALUES(1456074443980800113,1456074443980800502,'race',13,1767225600.0,2,0,0,1,1,NULL,'',20454,1,1,NULL,NULL,0,2,1,1);
CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    review  TEXT NOT NULL  -- JSON
) STRICT;
INSERT INTO "reviews" VALUES(1,'{"secrets":["VAULT"],"steps":[{"guess":"BEANS","public":0,"before":{"number":11642,"exact":true},"after":{"number":2578,"exact":true},"named":[],"skill":92,"luck":11,"remark":{"finding":"strong_opening","symbols":[],"place":0,"proof":[]},"better":"TARES"},{"guess":"VAULT","public":0,"before":{"number":11642,"exact":true},"after":{"number":1,"exact":true},"named":[],"skill":77,"luck":100,"remark":{"finding":"bold_win","symbols":[],"place":0,"proof":[]},"better":null}],"best":0,"solver":[{"guess":"TARES","left":{"number":1999,"exact":true}},{"guess":"DINER","left":{"number":348,"exact":true}},{"guess":"BLOTS","left":{"number":33,"exact":true}},{"guess":"FAULT","left":{"number":3,"exact":true}},{"guess":"VAULT","left":{"number":1,"exact":true}}],"digest":1273921503}');
INSERT INTO "reviews" VALUES(5,'{"secrets":["NEATNESS"],"steps":[{"guess":"NEATNESS","public":0,"before":{"number":9,"exact":true},"after":{"number":1,"exact":true},"named":[],"skill":60,"luck":94,"remark":{"finding":"bold_win","symbols":[],"place":0,"proof":[]},"better":null}],"best":0,"solver":[{"guess":"STUPIDLY","left":{"number":4,"exact":true}},{"guess":"FRIZZIER","left":{"number":2,"exact":true}},{"guess":"NEATNESS","left":{"number":1,"exact":true}}],"digest":3102586943}');
INSERT INTO "reviews" VALUES(6,'{"secrets":["MACRO"],"steps":[{"guess":"AAHED","public":0,"before":{"number":11642,"exact":true},"after":{"number":2046,"exact":true},"named":[],"skill":83,"luck":56,"remark":{"finding":"fair_repeats","symbols":[0],"place":0,"proof":[]},"better":"TARES"},{"guess":"MACRO","public":1,"before":{"number":2046,"exact":true},"after":{"number":1,"exact":true},"named":[],"skill":87,"luck":100,"remark":{"finding":"bold_win","symbols":[],"place":0,"proof":[]},"better":null}],"best":1,"solver":[{"guess":"TARES","left":{"number":1999,"exact":true}},{"guess":"DINER","left":{"number":524,"exact":true}},{"guess":"ROMPS","left":{"number":12,"exact":true}},{"guess":"TROOP","left":{"number":4,"exact":true}},{"guess":"MACRO","left":{"number":1,"exact":true}}],"digest":1089451192}');
INSERT INTO "reviews" VALUES(14,'{"secrets":["DRONE"],"steps":[{"guess":"DRONE","public":0,"before":{"number":11642,"exact":true},"after":{"number":1,"exact":true},"named":[],"skill":91,"luck":100,"remark":{"finding":"strong_win","symbols":[],"place":0,"proof":[]},"better":null}],"best":0,"solver":[{"guess":"SLATE","left":{"number":362,"exact":true}},{"guess":"DOING","left":{"number":1,"exact":true}},{"guess":"DRONE","left":{"number":1,"exact":true}}],"digest":841946023}');
INSERT INTO "reviews" VALUES(15,'{"secrets":["DRONE"],"steps":[{"guess":"CRANE","public":0,"before":{"number":11642,"exact":true},"after":{"number":9,"exact":true},"named":[],"skill":98,"luck":96,"remark":{"finding":"strong_opening","symbols":[],"place":0,"proof":[]},"better":"CRATE"},{"guess":"DRONE","public":1,"before":{"number":9,"exact":true},"after":{"number":1,"exact":true},"named":[],"skill":74,"luck":91,"remark":{"finding":"bold_win","symbols":[],"place":0,"proof":[]},"better":null}],"best":0,"solver":[{"guess":"SLATE","left":{"number":362,"exact":true}},{"guess":"DOING","left":{"number":1,"exact":true}},{"guess":"DRONE","left":{"number":1,"exact":true}}],"digest":2505616813}');
CREATE TABLE skills (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    skill    REAL    NOT NULL,  -- the mean of their guesses, from 0 to 100
    luck     REAL    NOT NULL,
    mistakes TEXT    NOT NULL,  -- a JSON list of the values of `Mistake`
    PRIMARY KEY (user_id, guild_id, game_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "skills" VALUES(1456074443980800117,1456074443980800113,6,85.0,78.0,'[]');
INSERT INTO "skills" VALUES(1456074443980800118,1456074443980800113,1,77.0,100.0,'[]');
INSERT INTO "skills" VALUES(1456074443980800119,1456074443980800113,1,92.0,11.0,'[]');
INSERT INTO "skills" VALUES(1456074443980800119,1456074443980800113,5,60.0,94.0,'[]');
INSERT INTO "skills" VALUES(1456074443980800501,1456074443980800113,14,91.0,100.0,'[]');
INSERT INTO "skills" VALUES(1456074443980800502,1456074443980800113,15,86.0,93.5,'[]');
CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    season   TEXT    NOT NULL,  -- such as 2026-03
    user_id  INTEGER NOT NULL,
    kind     TEXT    NOT NULL,
    points   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, user_id, kind)
) STRICT, WITHOUT ROWID;
INSERT INTO "standings" VALUES(1456074443980800113,'2026-01',1456074443980800117,'daily-word',8);
INSERT INTO "standings" VALUES(1456074443980800113,'2026-01',1456074443980800117,'deduction',2);
INSERT INTO "standings" VALUES(1456074443980800113,'2026-01',1456074443980800118,'deduction',3);
INSERT INTO "standings" VALUES(1456074443980800113,'2026-01',1456074443980800119,'daily',8);
INSERT INTO "standings" VALUES(1456074443980800113,'2026-01',1456074443980800119,'deduction',1);
INSERT INTO "standings" VALUES(1456074443980800113,'2026-01',1456074443980800501,'deduction',0);
INSERT INTO "standings" VALUES(1456074443980800113,'2026-01',1456074443980800501,'race',2);
INSERT INTO "standings" VALUES(1456074443980800113,'2026-01',1456074443980800502,'deduction',0);
INSERT INTO "standings" VALUES(1456074443980800113,'2026-01',1456074443980800502,'race',1);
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
    last_short_day INTEGER NOT NULL, old_zone TEXT NOT NULL DEFAULT 'UTC',  -- the days after `day`, up to this one, were cut short
    PRIMARY KEY (guild_id, day)
) STRICT, WITHOUT ROWID;
INSERT INTO "zone_changes" VALUES(1456074443980800113,20454,1767312000.0,20455,'UTC');
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_channel ON games (guild_id, channel_id);
CREATE INDEX guilds_left ON guilds (left_at) WHERE left_at IS NOT NULL;
CREATE UNIQUE INDEX games_by_place ON games (place) WHERE place IS NOT NULL;
CREATE INDEX games_behind ON games (id) WHERE version > drawn AND owner_id IS NULL;
CREATE INDEX games_by_owner ON games (owner_id, live) WHERE owner_id IS NOT NULL;
CREATE INDEX ranked_wins ON results (guild_id, user_id, kind, finished_at, ranked, won)
WHERE ranked = 1 AND won = 1;
CREATE INDEX results_by_day ON results (guild_id, day) WHERE day IS NOT NULL;
CREATE INDEX standings_by_member ON standings (user_id, guild_id);
CREATE INDEX skills_by_game ON skills (game_id);
CREATE INDEX outside_games_by_member ON outside_games (user_id);
CREATE INDEX outside_games_by_age ON outside_games (stored_at);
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
CREATE INDEX hosted_secrets ON results (guild_id, finished_day, secret) WHERE secret IS NOT NULL;
CREATE INDEX races_in_order ON results (guild_id, race_number, place, rated)
WHERE race_number IS NOT NULL;
CREATE INDEX races_by_time ON results (guild_id, finished_at) WHERE race_number IS NOT NULL;
CREATE INDEX open_private_games ON games (guild_id, kind) WHERE live AND owner_id IS NOT NULL;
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',20);
COMMIT;
