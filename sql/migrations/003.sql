-- Format 3. What format 2 packed into other columns and into `setting` gets columns of its own.

-- `turn` orders the games of all modes; it is 0 for those of Orchard 1.1 and before. A game that is
-- 'helped' began ranked and was finished with help: it counts as a DNF in the averages.
CREATE TABLE new_finished (
    game       TEXT NOT NULL,
    mode       TEXT NOT NULL,
    number     INTEGER NOT NULL,
    score      INTEGER NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    date       TEXT NOT NULL,
    turn       INTEGER NOT NULL,
    outcome    TEXT NOT NULL CHECK (outcome IN ('ranked', 'unranked', 'given-up', 'helped')),
    PRIMARY KEY (game, mode, number)
) STRICT, WITHOUT ROWID;
INSERT INTO new_finished
SELECT game, mode, number, score, elapsed_ms, substr(date, 1, 10), CAST(substr(date, 12) AS INTEGER),
       CASE WHEN ranked <= 0 THEN 'unranked' WHEN ranked = 1 THEN 'ranked' ELSE 'given-up' END
FROM finished;
DROP TABLE finished;
ALTER TABLE new_finished RENAME TO finished;

-- The levels that have been done. One without stars was done with help.
CREATE TABLE level (
    game  TEXT NOT NULL,
    level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 999),
    stars INTEGER NOT NULL CHECK (stars BETWEEN 0 AND 3),
    PRIMARY KEY (game, level)
) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO level
SELECT subject, CAST(substr(mode, 7) AS INTEGER), iif(score > 0, 4 - min(score, 3), 0)
FROM mark WHERE mode GLOB 'level-*';
DELETE FROM mark WHERE mode GLOB 'level-*';

-- A game's daily deal: the try that is under way, as in `play`, and the best finish.
CREATE TABLE day (
    game        TEXT NOT NULL,
    date        INTEGER NOT NULL CHECK (date BETWEEN 19700101 AND 99991231), -- UTC; also the seed
    options     TEXT NOT NULL DEFAULT '[]',
    log         TEXT NOT NULL DEFAULT '',
    rules       INTEGER NOT NULL DEFAULT 1,
    times       TEXT NOT NULL DEFAULT '',
    elapsed_ms  INTEGER NOT NULL DEFAULT 0,
    unranked    TEXT,
    paid        INTEGER NOT NULL DEFAULT 0,
    finished    INTEGER NOT NULL DEFAULT 0 CHECK (finished IN (0, 1)),
    best        INTEGER, -- NULL also for a finish whose score an older format did not keep
    best_helped INTEGER NOT NULL DEFAULT 0 CHECK (best_helped IN (0, 1)),
    best_ms     INTEGER NOT NULL DEFAULT 0,
    best_log    TEXT,
    PRIMARY KEY (game, date)
) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO day (game, date, finished, best, best_ms, best_log)
SELECT game, seed, 1, score, elapsed_ms, iif(game = 'cafe', log, NULL) FROM result WHERE daily
ORDER BY merit DESC;
INSERT OR IGNORE INTO day (game, date, finished)
WITH RECURSIVE streak (game, day, days_left) AS (
    SELECT replace(last.name, '.streak.last', ''), CAST(last.value AS INTEGER),
           min(CAST(days.value AS INTEGER), 32767)
    FROM setting AS last JOIN setting AS days ON days.name = replace(last.name, '.last', '.days')
    WHERE last.name GLOB '*.streak.last' AND days.value > 0
    UNION ALL SELECT game, day - 1, days_left - 1 FROM streak WHERE days_left > 1)
SELECT game, CAST(strftime('%Y%m%d', day * 86400, 'unixepoch') AS INTEGER), 1 FROM streak;
-- Days whose ranked start was used: 'GAME.daily.DATE' = 1 or, in Orchard 1.1, 'GAME.daily' = DATE.
INSERT OR IGNORE INTO day (game, date)
SELECT substr(name, 1, instr(name, '.') - 1),
       CAST(iif(name GLOB '*.daily', value, substr(name, instr(name, '.daily.') + 7)) AS INTEGER)
FROM setting WHERE (name GLOB '*.daily' OR name GLOB '*.daily.*') AND value > 0;
UPDATE day SET unranked = 'daily-again' WHERE game <> 'cafe';
DELETE FROM setting WHERE name GLOB '*.streak.*' OR name GLOB '*.given-up.*'
    OR name GLOB '*.daily' OR name GLOB '*.daily.*';

-- The Café's deals are ranked by moves over par, so `merit` need no longer be the score.
DROP VIEW record;
CREATE TABLE new_result (
    id         INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 1000000000000),
    game       TEXT NOT NULL,
    mode       TEXT NOT NULL,
    score      INTEGER NOT NULL CHECK (score BETWEEN 0 AND 1000000000),
    merit      INTEGER NOT NULL CHECK (merit BETWEEN -score AND score),
    elapsed_ms INTEGER NOT NULL CHECK (elapsed_ms BETWEEN 0 AND 1000000000000),
    name       TEXT NOT NULL,
    date       TEXT NOT NULL,
    daily      INTEGER NOT NULL CHECK (daily IN (0, 1)),
    seed       INTEGER NOT NULL,
    options    TEXT NOT NULL,
    log        TEXT NOT NULL
) STRICT;
INSERT INTO new_result SELECT * FROM result;
DROP TABLE result;
ALTER TABLE new_result RENAME TO result;

-- Each digit is the par of a deal. A seed picks one in turn, and a date by its day since 1970.
WITH deals (mode, pars) AS (VALUES
    ('guests-2',
        '35544435545333453553443454353534354434533354455444345534553333555344345544554444' ||
        '43444444443435345443543433344554345335444453453444454333545554533335454445344544' ||
        '5534534533453543445555334355444545535555'),
    ('guests-3',
        '54646665454664665454556555665444544655544644555455554565566465555636466444545465' ||
        '56556656564456464654565456545655545555455565564556454535565544555554464556554646' ||
        '46644565666646453655645556545545655454554644645445646564456655656656545654565456' ||
        '666655664555655644554455545464643555456664665566466543666645'),
    ('guests-4',
        '65477666646676676775556664666666665666766566666676767666646575766656765466575766' ||
        '56566566655777676655577656676566567566575666767656776576576666575555667554556744' ||
        '65657654556664565656576557557667546475566564755567667564667745645576566566474576' ||
        '67756765555746567655567675677755544775565566556576664457756767666666655667777756' ||
        '75565657555666757456675566775775657565566457776466554665767776775777755764646565'))
UPDATE result SET merit = min(0, CAST(substr(pars, 1 + coalesce(
        iif(seed BETWEEN 20000101 AND 29991231,
            strftime('%s', printf('%04d-%02d-%02d', seed / 10000, seed / 100 % 100, seed % 100)) / 86400,
            NULL),
        seed) % length(pars), 1) AS INTEGER) - score)
FROM deals WHERE game = 'cafe' AND result.mode = deals.mode;

CREATE VIEW record AS SELECT * FROM (
    SELECT row_number() OVER (PARTITION BY game, mode ORDER BY merit DESC, elapsed_ms, id) AS place, *
    FROM result
) WHERE place <= 10;
CREATE INDEX result_by_mode ON result (game, mode);
CREATE TRIGGER prune_results AFTER INSERT ON result BEGIN
    DELETE FROM result WHERE game = new.game AND mode = new.mode
        AND id NOT IN (SELECT id FROM result WHERE game = new.game AND mode = new.mode
                       ORDER BY merit DESC, elapsed_ms, id LIMIT 10)
        AND id NOT IN (SELECT id FROM result WHERE game = new.game AND mode = new.mode AND merit < 0
                       ORDER BY elapsed_ms, merit DESC, id LIMIT 10)
        AND id NOT IN (SELECT id FROM result WHERE game = new.game AND mode = new.mode
                       ORDER BY id DESC LIMIT 5);
END;
