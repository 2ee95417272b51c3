-- Format 5. A board has one kept try, a day is a board of its own, and a DNF concerns only the
-- averages.
--
-- A board is known by a number: a level by its own, a day by its date, and any other by a hash of
-- its setup. SQL cannot work that hash out, so where one is needed this leaves the negative of the
-- row's `turn`, and session/upgrade.c replaces it when it finds this setting.
INSERT OR REPLACE INTO setting SELECT 'upgrade.boards', 1 WHERE EXISTS (SELECT 1 FROM play);

-- The menu opens on the game that was last played.
INSERT OR REPLACE INTO setting
SELECT 'played.game', game FROM play WHERE date <> '' AND (log <> '' OR step > 0)
ORDER BY date DESC, rowid DESC LIMIT 1;

-- For each mode that has averages, the ranked free game that can still count in them: it has a move,
-- and is neither finished nor a DNF. The row outlasts a game that is discarded.
CREATE TABLE open_try (
    game       TEXT NOT NULL,
    mode       TEXT NOT NULL,
    board      INTEGER NOT NULL,
    score      INTEGER NOT NULL, -- this and the time are as they were after its last move
    elapsed_ms INTEGER NOT NULL,
    PRIMARY KEY (game, mode)
) STRICT, WITHOUT ROWID;
INSERT OR REPLACE INTO open_try
SELECT game,
       json_extract(options, '$[1]') || 'x' || json_extract(options, '$[2]') ||
           iif(json_extract(options, '$[10]'), '-gentle', ''),
       -turn, coalesce(CAST(iif(json_valid(state), json_extract(state, '$.moves'), 0) AS INTEGER), 0),
       elapsed_ms
FROM (SELECT * FROM play WHERE json_valid(options) LIMIT -1 OFFSET 0)
WHERE game = 'puzzle' AND log <> '' AND NOT daily AND NOT given_up
    AND coalesce(unranked, 'late-hint') = 'late-hint' AND json_extract(options, '$[2]') NOTNULL
ORDER BY turn;

-- The games that can be taken up: each one that has a move in it and can go on, and whichever was
-- last on the screen.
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
    date       TEXT NOT NULL, -- when it was last played; empty if that is not known
    board      INTEGER NOT NULL,
    moves      INTEGER NOT NULL, -- how many the log has
    score      INTEGER NOT NULL,
    challenge  INTEGER NOT NULL, -- a friend's result that is to be beaten, or 0
    subject    TEXT NOT NULL, -- the name of its picture, or empty
    discarded  INTEGER NOT NULL CHECK (discarded IN (0, 1)), -- it is kept only for Undo
    PRIMARY KEY (game, turn)
) STRICT;
INSERT INTO new_play
SELECT game, turn, level, daily, seed, options, position, rules, log, times, state, step, elapsed_ms,
       replace(unranked, 'late-hint', 'hint'), paid, date, -turn, 0, 0, 0, '', 0
FROM play;
DROP TABLE play;
ALTER TABLE new_play RENAME TO play;

-- Whether a slip into the coach has been forgiven on the board.
ALTER TABLE board ADD COLUMN forgiven INTEGER NOT NULL DEFAULT 0;

-- Every game that has ended. A game that is 'resumed' was finished ranked after its DNF, which is a
-- row of its own, 'given-up'; the averages leave the finish out. Only earlier formats wrote 'helped'.
CREATE TABLE new_finished (
    game       TEXT NOT NULL,
    mode       TEXT NOT NULL,
    number     INTEGER NOT NULL,
    score      INTEGER NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    date       TEXT NOT NULL,
    turn       INTEGER NOT NULL,
    outcome    TEXT NOT NULL CHECK (outcome IN ('ranked', 'unranked', 'given-up', 'helped', 'resumed')),
    PRIMARY KEY (game, mode, number)
) STRICT, WITHOUT ROWID;
INSERT INTO new_finished SELECT * FROM finished;
DROP TABLE finished;
ALTER TABLE new_finished RENAME TO finished;
