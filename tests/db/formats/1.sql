PRAGMA application_id = 1128546891; PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE bans (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "bans" VALUES(1456074443980800013,1456074443980800020);
CREATE TABLE config (
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,  -- 0 for the whole server
    name       TEXT    NOT NULL,
    value      TEXT    NOT NULL,  -- JSON
    PRIMARY KEY (guild_id, channel_id, name)
) STRICT, WITHOUT ROWID;
INSERT INTO "config" VALUES(1456074443980800013,0,'look','"text"');
INSERT INTO "config" VALUES(1456074443980800013,0,'patience','10');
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
INSERT INTO "games" VALUES(1,1456074443980800013,1456074443980800016,NULL,'deduction',NULL,0,0,NULL,1767225600.0,1767225600.0,0.0,1456074443980800032,5,5,4,1767225600.0,4,1456074443980800040,'`BEANS - 1::0`
`VAULT - 5::5`','{"rules":{"guesses_per_update":3,"patience":10,"update_after":60,"seat_time":1800,"idle_time":259200,"dictionary_only":true,"typed_guesses":false,"words":{"allowed":["ZORBA"],"blocked":[]}},"secret":"VAULT","starter":{"id":1456074443980800017,"name":"alice"},"bot_hosts":false,"active_at":1767225600.0,"guesses":[{"player":{"id":1456074443980800019,"name":"carol"},"word":"BEANS","at":1767225600.0,"update":1},{"player":{"id":1456074443980800018,"name":"bob"},"word":"VAULT","at":1767225600.0,"update":1}],"updates":1,"votes":[],"ending":"solved","seat":null,"seat_used":true}');
INSERT INTO "games" VALUES(2,1456074443980800013,1456074443980800016,NULL,'deduction','deduction:1456074443980800016',1,0,1767225660.0,1767225600.0,NULL,0.0,1456074443980800046,2,2,1,1767225600.0,1,1456074443980800048,'','{"rules":{"guesses_per_update":3,"patience":10,"update_after":60,"seat_time":1800,"idle_time":259200,"dictionary_only":true,"typed_guesses":false,"words":{"allowed":["ZORBA"],"blocked":[]}},"secret":"TEETH","starter":{"id":1456074443980800018,"name":"bob"},"bot_hosts":false,"active_at":1767225600.0,"guesses":[{"player":{"id":1456074443980800019,"name":"carol"},"word":"EATEN","at":1767225600.0,"update":1}],"updates":0,"votes":[],"ending":null,"seat":null,"seat_used":false}');
INSERT INTO "games" VALUES(3,1456074443980800013,1456074443980800016,NULL,'mastermind','mastermind:1456074443980800016',1,0,1769817600.0,1767225600.0,NULL,0.0,1456074443980800052,2,2,2,1767225600.0,2,1456074443980800056,'`1 1 2 2` ⚫ 1 ⚪ 1','{"starter":{"id":1456074443980800017,"name":"alice"},"secret":[2,0,3,0],"attempts_left":9,"active_at":1767225600.0,"attempts":[{"player":{"id":1456074443980800018,"name":"bob"},"guess":[0,0,1,1],"at":1767225600.0}],"outcome":null,"size":{"length":4,"colours":6,"repeats":true},"hosted":true,"picture":false,"par":null}');
INSERT INTO "games" VALUES(4,1456074443980800013,1456074443980800016,NULL,'terminal','terminal:1456074443980800016',1,0,1769817600.0,1767225600.0,NULL,0.0,1456074443980800057,1,1,1,1767225600.0,1,1456074443980800058,'','{"starter":{"id":1456074443980800017,"name":"alice"},"secret":"SHOCKED","attempts_left":4,"active_at":1767225600.0,"attempts":[],"outcome":null,"screen":{"first_address":61424,"dump":":??[-@=}<}^?^!''>&<=&%^{:=!&$\")(@''>?+[&@|]RESULTS)</&$*_SIMILAR)(\\/;#\\^]*''#]<*!,#|>&|^''&\\*_[*@)_:\\-)\"{:<''+^$;,*''&@%\"_-=;)\\#TRIGGER*,+$}-]:=<;!\":]#{&=|_-*_^=-?ADVANCE,&<?\\?#[(*,#/[?+[=/]=\"}{![(''[]@]/}-<=_)$-[@*?>(\"(>''*HOPEFUL''(?=*=|\"[/^}''\\>;[:>?\"\"\"+|)]!{<(*^/:&;\\&{!\\#[$(}_\"[([=%^)ILLNESS**%))=-=;^?=,*-)+_,:/^=/''?*#}]#{!''(&-!}+,_}{SHOCKED?#{\">^#+#+{{@?*$<:]{[@<$(][):>(+>/:|HERSELF/#<=-?;,[!{_<|{''\"_\"\\)<|\\);/[","menu":[1,3,4,6,7,11,15,16,17,18,21,22,23,24,25,30]},"difficulty":2,"ruthless":false,"solo":false,"picture":false,"tricks":[],"barred":[]}');
INSERT INTO "games" VALUES(5,1456074443980800013,1456074443980800016,1456074443980800019,'daily','daily:20454:1456074443980800013:1456074443980800019',0,0,1767312000.0,1767225600.0,1767225600.0,0.0,1456074443980800059,2,0,1,1767225600.0,0,NULL,'','{"starter":{"id":1456074443980800019,"name":"carol"},"secret":"DISPLAYS","attempts_left":3,"active_at":1767225600.0,"attempts":[{"player":{"id":1456074443980800019,"name":"carol"},"guess":"DISPLAYS","at":1767225600.0}],"outcome":"won","screen":{"first_address":42560,"dump":"$&//?\"DISPLAYS*?:-\\\\&\"@;^==&!(!$+>-{{''{#$]%/_#)=;&=$;''-;+;}-]BROCHURE@!||,>|:?%*;=/:?*+;/&=@%#|}<&,+INSURERS)-{}\\\\//?\"}|:/:>\\&+)*>/)=\\@$-*&_!#%}EMPLOYEE<%$$|=/;+[*;INITIALS!=/^_-][[]/)&[/-;,}}[#,:[\\+:_[?&%$->#^|\\<[?:=(^=]\\\\#?APPENDIX;-&}^@!@'']!<=<-?!%<],$,^&/'':!{@ARROGANT@$-,''(\\-,>>$:#=SHAGGIER+$$[=[+-#)!)(<#<$[#(}^=_>><>^]%=[(*#+;%%*;_\"\\$&#_$@/'':#,/{;>=$NATIONAL<**^{(%#:(=''$[|:{-+%/\",!\"SUCKERED-\"\\*/#,<\\@","menu":[0,1,2,3,4,6,8,9,11,15,17,20,24,26,27,32]},"difficulty":3,"ruthless":false,"solo":true,"picture":false,"tricks":[],"barred":[],"day":20454,"expired":false,"shared":false}');
CREATE TABLE guilds (
    guild_id  INTEGER PRIMARY KEY,
    left_at   REAL,
    pinged_at REAL NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "guilds" VALUES(1456074443980800013,NULL,0.0);
CREATE TABLE members (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name     TEXT    NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800017,1456074443980800013,'alice');
INSERT INTO "members" VALUES(1456074443980800018,1456074443980800013,'bob');
INSERT INTO "members" VALUES(1456074443980800019,1456074443980800013,'carol');
CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO "meta" VALUES('alive_at',1767225600.0);
INSERT INTO "meta" VALUES('commands','eb00ae70352e3e60467ba168075aa30fd95b8c08e414918453e85db57c7f5a52');
INSERT INTO "meta" VALUES('downtime',0.0);
INSERT INTO "meta" VALUES('key',X'507F0A04816E49F853508BD90E3097623D682E36B26FFADE945FAA1ADD99CD6D');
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
INSERT INTO "results" VALUES(1456074443980800013,1456074443980800017,'deduction',1,1767225600.0,0,0,1,0);
INSERT INTO "results" VALUES(1456074443980800013,1456074443980800018,'deduction',1,1767225600.0,1,1,0,1);
INSERT INTO "results" VALUES(1456074443980800013,1456074443980800019,'daily',5,1767225600.0,1,1,0,1);
INSERT INTO "results" VALUES(1456074443980800013,1456074443980800019,'deduction',1,1767225600.0,1,0,0,0);
CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    review  TEXT NOT NULL  -- JSON
) STRICT;
INSERT INTO "reviews" VALUES(1,'{"verdicts":[{"guess":"BEANS","score":"1::0","before":{"number":11453,"exact":true},"after":{"number":2541,"exact":true},"left":{"number":2541,"exact":true},"bits":3.061014746019334,"suggestion":"PALES"},{"guess":"VAULT","score":"5::5","before":{"number":11453,"exact":true},"after":{"number":1,"exact":true},"left":{"number":1,"exact":true},"bits":2.5947082728633415,"suggestion":"PALES"}],"best":0}');
CREATE TABLE solves (
    user_id    INTEGER NOT NULL,
    kind       TEXT    NOT NULL,
    state      TEXT    NOT NULL,  -- JSON
    updated_at REAL    NOT NULL,
    PRIMARY KEY (user_id, kind)
) STRICT;
INSERT INTO "solves" VALUES(1456074443980800018,'mastermind','[{"length":3,"clues":[],"colours":2,"repeats":true,"names":["red","blue"]}]',1767225600.0);
INSERT INTO "solves" VALUES(1456074443980800018,'word','[{"length":5,"clues":[["BEANS",[1,1]]]}]',1767225600.0);
INSERT INTO "solves" VALUES(1456074443980800018,'terminal','[{"length":4,"clues":[["BOLT",0]],"words":["MIND","MEND","BOLT","SAND"],"duds":[],"allowance":4}]',1767225600.0);
CREATE TABLE words (
    guild_id INTEGER NOT NULL,
    word     TEXT    NOT NULL,
    allowed  INTEGER NOT NULL,  -- else blocked
    PRIMARY KEY (guild_id, word)
) STRICT, WITHOUT ROWID;
INSERT INTO "words" VALUES(1456074443980800013,'ZORBA',1);
CREATE UNIQUE INDEX games_by_slot ON games (slot) WHERE slot IS NOT NULL;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_channel ON games (guild_id, channel_id);
CREATE INDEX games_owed ON games (id) WHERE version > drawn AND owner_id IS NULL;
CREATE INDEX ranked_wins ON results (guild_id, user_id, kind, finished_at, ranked) WHERE ranked = 1;
CREATE INDEX guilds_left ON guilds (left_at) WHERE left_at IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',5);
COMMIT;
