-- Format 1. docs/save-format.md explains each table.
PRAGMA application_id = 1330791240; -- "ORCH"

CREATE TABLE item (
    id      INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 31),
    name    TEXT NOT NULL UNIQUE CHECK (length(name) BETWEEN 1 AND 20 AND name NOT GLOB '*[^a-z0-9-]*'),
    title   TEXT NOT NULL,
    picture TEXT NOT NULL,
    type    TEXT NOT NULL CHECK (type IN ('endless', 'harvest', 'own')),
    CHECK ((type = 'own') = (id > 25) AND (type = 'own') = (name GLOB 'own-*')),
    CHECK (type <> 'own' OR name = 'own-' || (id - 25))
) STRICT;

CREATE VIEW built_in_item (id, name, title, picture, type) AS VALUES
    (1, 'apple', 'Apple', 'items/apple.png', 'endless'),
    (2, 'pear', 'Pear', 'items/pear.png', 'harvest'),
    (3, 'plum', 'Plum', 'items/plum.png', 'harvest'),
    (4, 'cherry', 'Cherries', 'items/cherry.png', 'harvest'),
    (5, 'orange', 'Orange', 'items/orange.png', 'harvest'),
    (6, 'strawberry', 'Strawberry', 'items/strawberry.png', 'harvest'),
    (7, 'golden-apple', 'Golden apple', 'items/golden-apple.png', 'harvest');
INSERT INTO item SELECT * FROM built_in_item;

CREATE TABLE inventory (
    cell  INTEGER PRIMARY KEY CHECK (cell BETWEEN 0 AND 8),
    item  TEXT NOT NULL REFERENCES item (name) ON DELETE CASCADE,
    count INTEGER NOT NULL CHECK (count BETWEEN 1 AND 999999)
) STRICT;

CREATE TABLE harvest (
    item TEXT PRIMARY KEY REFERENCES item (name) ON DELETE CASCADE,
    won  INTEGER NOT NULL CHECK (won BETWEEN 0 AND 1000000000)
) STRICT, WITHOUT ROWID;

CREATE TABLE eaten (
    item  TEXT PRIMARY KEY REFERENCES item (name) ON DELETE CASCADE,
    count INTEGER NOT NULL CHECK (count BETWEEN 0 AND 1000000000)
) STRICT, WITHOUT ROWID;

CREATE TABLE picture (
    name TEXT PRIMARY KEY,
    png  BLOB NOT NULL
) STRICT;

CREATE TABLE play (
    game       TEXT PRIMARY KEY,
    seed       INTEGER NOT NULL,
    options    TEXT NOT NULL,
    position   TEXT NOT NULL,
    log        TEXT NOT NULL,
    elapsed_ms INTEGER NOT NULL CHECK (elapsed_ms BETWEEN 0 AND 1000000000000),
    unranked   TEXT,
    daily      INTEGER NOT NULL CHECK (daily IN (0, 1)),
    step       INTEGER NOT NULL CHECK (step BETWEEN 0 AND 1000000000000),
    state      TEXT
) STRICT, WITHOUT ROWID;

CREATE TABLE history (
    game  TEXT NOT NULL,
    step  INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (game, step)
) STRICT, WITHOUT ROWID;

CREATE TABLE result (
    id         INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 1000000000000),
    game       TEXT NOT NULL,
    mode       TEXT NOT NULL,
    score      INTEGER NOT NULL CHECK (score BETWEEN 0 AND 1000000000),
    merit      INTEGER NOT NULL CHECK (merit IN (score, -score)),
    elapsed_ms INTEGER NOT NULL CHECK (elapsed_ms BETWEEN 0 AND 1000000000000),
    name       TEXT NOT NULL,
    date       TEXT NOT NULL,
    daily      INTEGER NOT NULL CHECK (daily IN (0, 1)),
    seed       INTEGER NOT NULL,
    options    TEXT NOT NULL,
    log        TEXT NOT NULL
) STRICT;

CREATE VIEW record AS SELECT * FROM (
    SELECT row_number() OVER (PARTITION BY game, mode ORDER BY merit DESC, elapsed_ms, id) AS place, *
    FROM result
) WHERE place <= 10;

-- Only the ten best and the last five of a mode are ever shown, so only they are kept, and the save
-- stops growing however many games are played.
CREATE TRIGGER prune_results AFTER INSERT ON result BEGIN
    DELETE FROM result WHERE game = new.game AND mode = new.mode
        AND id NOT IN (SELECT id FROM result WHERE game = new.game AND mode = new.mode
                       ORDER BY merit DESC, elapsed_ms, id LIMIT 10)
        AND id NOT IN (SELECT id FROM result WHERE game = new.game AND mode = new.mode
                       ORDER BY id DESC LIMIT 5);
END;

CREATE TABLE tally (
    game   TEXT NOT NULL,
    mode   TEXT NOT NULL,
    played INTEGER NOT NULL CHECK (played BETWEEN 0 AND 1000000000),
    PRIMARY KEY (game, mode)
) STRICT, WITHOUT ROWID;

CREATE TABLE setting (
    name  TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT, WITHOUT ROWID;
