-- Format 4. Every unfinished game has a row of its own, and help is noted on the board.

-- The games that can be taken up: each one that has a move in it and no end, and whichever was last
-- on the screen. A row is a level, a day, or else a free game.
CREATE TABLE new_play (
    game       TEXT NOT NULL,
    turn       INTEGER NOT NULL CHECK (turn BETWEEN 1 AND 1000000000), -- the highest was last on screen
    level      INTEGER NOT NULL, -- or 0
    daily      INTEGER NOT NULL CHECK (daily IN (0, 1)), -- its date is the seed
    seed       INTEGER NOT NULL,
    options    TEXT NOT NULL,
    position   TEXT NOT NULL,
    rules      INTEGER NOT NULL,
    log        TEXT NOT NULL,
    times      TEXT NOT NULL,
    state      TEXT, -- NULL stands for the state that the log leads to
    step       INTEGER NOT NULL CHECK (step BETWEEN 0 AND 1000000000000), -- in `history`
    elapsed_ms INTEGER NOT NULL CHECK (elapsed_ms BETWEEN 0 AND 1000000000000),
    unranked   TEXT, -- why; NULL for a ranked game
    paid       INTEGER NOT NULL, -- the score that fruit has been paid for
    given_up   INTEGER NOT NULL CHECK (given_up IN (0, 1)), -- its DNF can still be taken back
    date       TEXT NOT NULL, -- when it was last played; empty if that is not known
    PRIMARY KEY (game, turn)
) STRICT;
INSERT OR IGNORE INTO new_play
SELECT game, row_number() OVER (PARTITION BY game ORDER BY date), 0, 1, date, options, '', rules, log,
       times, NULL, 0, max(0, min(elapsed_ms, 1000000000000)), unranked, paid, 0,
       printf('%04d-%02d-%02d', date / 10000, date / 100 % 100, date % 100)
FROM day WHERE log <> '' AND (game, date) NOT IN (SELECT game, seed FROM play WHERE daily);
INSERT INTO new_play
SELECT game, 1 + (SELECT count(*) FROM new_play WHERE game = play.game),
       coalesce(CASE WHEN position <> '' OR NOT json_valid(options) THEN 0
                     WHEN game = 'cafe' THEN CAST(json_extract(options, '$[0]') AS INTEGER)
                     WHEN game = 'snake' THEN CAST(json_extract(options, '$[8]') AS INTEGER) END, 0),
       daily, seed, options, position, rules, log, times, coalesce(state, ''), step, elapsed_ms,
       unranked, paid, 0, ''
FROM play;
DROP TABLE play;
ALTER TABLE new_play RENAME TO play;

-- What the player knows of a board, which decides whether a try at it is ranked. Levels have no
-- rows here.
CREATE TABLE board (
    id       INTEGER PRIMARY KEY,
    game     TEXT NOT NULL,
    key      INTEGER NOT NULL, -- a hash of the board; or the date, for a day of an earlier format
    tried    INTEGER NOT NULL, -- a move has been made on it
    finished INTEGER NOT NULL,
    prized   INTEGER NOT NULL, -- it has paid a golden apple
    help     INTEGER NOT NULL CHECK (help BETWEEN 0 AND 2), -- none, a best way shown, hints
    UNIQUE (game, key)
) STRICT;
INSERT INTO board
SELECT NULL, game, date, 1, finished, finished, iif(unranked IN ('hint', 'late-hint'), 2, 0) FROM day
WHERE unranked IS NOT NULL AND (game = 'cafe' OR NOT finished) OR finished AND game = 'cafe';

-- Help and prizes are remembered for good, and the rest for the last 1,000 boards.
CREATE TRIGGER prune_boards AFTER INSERT ON board BEGIN
    DELETE FROM board WHERE id = new.id - 1000 AND help = 0 AND NOT prized;
END;

-- The days that have been finished, each with its result: the best finish without help or, failing
-- that, the best with it.
CREATE TABLE new_day (
    game        TEXT NOT NULL,
    date        INTEGER NOT NULL CHECK (date BETWEEN 19700101 AND 99991231), -- UTC; also the seed
    best        INTEGER, -- NULL for a finish whose score an older format did not keep
    best_par    INTEGER NOT NULL, -- 0 in a game without one
    best_helped INTEGER NOT NULL CHECK (best_helped IN (0, 1)),
    best_ms     INTEGER NOT NULL,
    options     TEXT NOT NULL,
    rules       INTEGER NOT NULL,
    best_log    TEXT, -- NULL unless opening the day shows that finish
    PRIMARY KEY (game, date)
) STRICT, WITHOUT ROWID;

-- Each digit is the par of one of the Café's deals, which a date picked by its day since 1970.
WITH deals (pars) AS (VALUES (
    '65477666646676676775556664666666665666766566666676767666646575766656765466575766' ||
    '56566566655777676655577656676566567566575666767656776576576666575555667554556744' ||
    '65657654556664565656576557557667546475566564755567667564667745645576566566474576' ||
    '67756765555746567655567675677755544775565566556576664457756767666666655667777756' ||
    '75565657555666757456675566775775657565566457776466554665767776775777755764646565'))
INSERT INTO new_day
SELECT game, date, best,
       iif(game <> 'cafe', 0, coalesce(CAST(substr(pars, 1 + iif(date BETWEEN 20000101 AND 29991231,
           strftime('%s', printf('%04d-%02d-%02d', date / 10000, date / 100 % 100, date % 100)) / 86400,
           date) % length(pars), 1) AS INTEGER), 0)),
       best_helped, best_ms, options, rules, best_log
FROM day, deals WHERE finished;
DROP TABLE day;
ALTER TABLE new_day RENAME TO day;

-- Format 3 let a finish with help take the place of one without. The records may still have that.
UPDATE day SET best = score, best_helped = 0, best_ms = elapsed_ms, best_log = log
FROM result
WHERE best_helped AND day.game = 'cafe' AND result.game = 'cafe' AND daily AND seed = day.date;

-- The pictures and items that have been removed, for as long as Undo can bring them back.
CREATE TABLE removed (
    kind TEXT NOT NULL CHECK (kind IN ('album', 'item')),
    id   INTEGER NOT NULL,
    PRIMARY KEY (kind, id)
) STRICT, WITHOUT ROWID;
INSERT INTO removed SELECT 'album', id FROM album JOIN setting ON name = 'album.removed' AND value = id;
DELETE FROM setting WHERE name = 'album.removed';

-- A win on one of Snake's levels has a `merit` of 1,000,000,000 less its steps, so that the level's
-- table keeps and ranks its runs by steps.
DROP VIEW record;
CREATE TABLE new_result (
    id         INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 1000000000000),
    game       TEXT NOT NULL,
    mode       TEXT NOT NULL,
    score      INTEGER NOT NULL CHECK (score BETWEEN 0 AND 1000000000),
    merit      INTEGER NOT NULL CHECK (merit BETWEEN -score AND 1000000000), -- the highest is first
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

-- The array has the fruit that wins each level. A log is letters, each of which may have a count
-- before it, and a step is a T.
WITH RECURSIVE reading (id, rest, steps) AS (
    SELECT result.id, log, 0 FROM result JOIN json_each(
        '[4,5,5,7,6,8,7,8,5,6,7,7,5,4,5,7,7,7,8,4,5,5,5,9,5,6,8,5,6,5,' ||
        '30,15,24,20,20,24,21,26,30,20,20,22,24,21,16,20,22,19,24,22]') AS target
    ON game = 'snake' AND mode = 'level-' || (target.key + 1) AND score >= target.value
    UNION ALL
    SELECT id, substr(ltrim(rest, '0123456789'), 2),
           steps + iif(ltrim(rest, '0123456789') GLOB 'T*', max(1, CAST(rest AS INTEGER)), 0)
    FROM reading WHERE rest <> '')
UPDATE result SET merit = max(score, 1000000000 - steps)
FROM reading WHERE reading.id = result.id AND rest = '' AND steps > 0;

CREATE VIEW record AS SELECT * FROM (
    SELECT row_number() OVER (PARTITION BY game, mode ORDER BY merit DESC, elapsed_ms, id) AS place, *
    FROM result
) WHERE place <= 10;
CREATE INDEX result_by_mode ON result (game, mode);

-- Moves are kept for the ten best, the ten quickest where less is better, and the last five.
CREATE TRIGGER prune_results AFTER INSERT ON result BEGIN
    DELETE FROM result WHERE game = new.game AND mode = new.mode
        AND id NOT IN (SELECT id FROM result WHERE game = new.game AND mode = new.mode
                       ORDER BY merit DESC, elapsed_ms, id LIMIT 10)
        AND id NOT IN (SELECT id FROM result WHERE game = new.game AND mode = new.mode AND merit < 0
                       ORDER BY elapsed_ms, merit DESC, id LIMIT 10)
        AND id NOT IN (SELECT id FROM result WHERE game = new.game AND mode = new.mode
                       ORDER BY id DESC LIMIT 5);
END;
