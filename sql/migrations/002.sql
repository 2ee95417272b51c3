-- Format 2. It runs with foreign keys off: with them on, dropping `item` would empty its children.

CREATE TABLE new_item (
    id      INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 63),
    name    TEXT NOT NULL UNIQUE CHECK (length(name) BETWEEN 1 AND 20 AND name NOT GLOB '*[^a-z0-9-]*'),
    title   TEXT NOT NULL,
    picture TEXT NOT NULL,
    type    TEXT NOT NULL CHECK (type IN ('endless', 'harvest', 'own', 'dish')),
    CHECK ((type = 'own') = (id BETWEEN 26 AND 31) AND (type = 'own') = (name GLOB 'own-*')),
    CHECK (type <> 'own' OR name = 'own-' || (id - 25))
) STRICT;
INSERT INTO new_item SELECT * FROM item;
DROP TABLE item;
ALTER TABLE new_item RENAME TO item;

DROP VIEW built_in_item;
CREATE VIEW built_in_item (id, name, title, picture, type) AS VALUES
    (1, 'apple', 'Apple', 'items/apple.png', 'endless'),
    (2, 'pear', 'Pear', 'items/pear.png', 'harvest'),
    (3, 'plum', 'Plum', 'items/plum.png', 'harvest'),
    (4, 'cherry', 'Cherries', 'items/cherry.png', 'harvest'),
    (5, 'orange', 'Orange', 'items/orange.png', 'harvest'),
    (6, 'strawberry', 'Strawberry', 'items/strawberry.png', 'harvest'),
    (7, 'golden-apple', 'Golden apple', 'items/golden-apple.png', 'harvest'),
    (32, 'baked-apples', 'Baked apples', 'items/baked-apples.png', 'dish'),
    (33, 'apple-juice', 'Apple juice', 'items/apple-juice.png', 'dish'),
    (34, 'apple-pie', 'Apple pie', 'items/apple-pie.png', 'dish'),
    (35, 'toffee-apple', 'Toffee apple', 'items/toffee-apple.png', 'dish'),
    (36, 'strudel', 'Strudel', 'items/strudel.png', 'dish'),
    (37, 'cherry-jam', 'Cherry jam', 'items/cherry-jam.png', 'dish'),
    (38, 'plum-muffin', 'Plum muffin', 'items/plum-muffin.png', 'dish'),
    (39, 'pear-tart', 'Pear tart', 'items/pear-tart.png', 'dish'),
    (40, 'marmalade', 'Marmalade', 'items/marmalade.png', 'dish'),
    (41, 'ice-cream', 'Ice cream', 'items/ice-cream.png', 'dish'),
    (42, 'fruit-salad', 'Fruit salad', 'items/fruit-salad.png', 'dish'),
    (43, 'smoothie', 'Smoothie', 'items/smoothie.png', 'dish'),
    (44, 'berry-cake', 'Berry cake', 'items/berry-cake.png', 'dish'),
    (45, 'pancakes', 'Pancakes', 'items/pancakes.png', 'dish'),
    (46, 'compote', 'Compote', 'items/compote.png', 'dish'),
    (47, 'jelly', 'Jelly', 'items/jelly.png', 'dish');

ALTER TABLE play ADD COLUMN rules INTEGER NOT NULL DEFAULT 1;
ALTER TABLE play ADD COLUMN times TEXT NOT NULL DEFAULT '';
ALTER TABLE play ADD COLUMN paid INTEGER NOT NULL DEFAULT 0;

-- The rest of a result's transcript. Scripts write to `result`, so its columns stay as they were.
CREATE TABLE result_detail (
    id    INTEGER PRIMARY KEY REFERENCES result ON DELETE CASCADE,
    rules INTEGER NOT NULL,
    times TEXT NOT NULL
) STRICT;
INSERT INTO result_detail SELECT id, 1, '' FROM result;

-- Moves are kept for the ten best, the ten quickest where less is better, and the last five.
DROP TRIGGER IF EXISTS prune_results;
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

-- Every finished game. `number` is its mode's tally; those from format 1 count back from 0.
CREATE TABLE finished (
    game       TEXT NOT NULL,
    mode       TEXT NOT NULL,
    number     INTEGER NOT NULL,
    score      INTEGER NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    date       TEXT NOT NULL,
    ranked     INTEGER NOT NULL,
    PRIMARY KEY (game, mode, number)
) STRICT, WITHOUT ROWID;
INSERT INTO finished SELECT * FROM (
    SELECT game, mode, 1 - row_number() OVER (PARTITION BY game, mode ORDER BY id DESC) AS number,
           score, elapsed_ms, date, 1
    FROM result
) WHERE number > -5;

CREATE TABLE average (
    game      TEXT NOT NULL,
    mode      TEXT NOT NULL,
    games     INTEGER NOT NULL,
    latest_ms INTEGER NOT NULL,
    best_ms   INTEGER NOT NULL,
    PRIMARY KEY (game, mode, games)
) STRICT, WITHOUT ROWID;

-- What has been solved. Without a score, only in unranked games.
CREATE TABLE mark (
    subject    TEXT NOT NULL,
    mode       TEXT NOT NULL,
    score      INTEGER,
    elapsed_ms INTEGER NOT NULL,
    PRIMARY KEY (subject, mode)
) STRICT, WITHOUT ROWID;

-- The pixels are in `picture`, as 'album-ID' and 'album-ID.small'.
CREATE TABLE album (
    id     INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 1000000000),
    title  TEXT NOT NULL,
    width  INTEGER NOT NULL CHECK (width BETWEEN 1 AND 4096),
    height INTEGER NOT NULL CHECK (height BETWEEN 1 AND 4096),
    digest TEXT NOT NULL
) STRICT;
-- A PNG has its width and height, big-endian, in bytes 17 to 24.
INSERT OR IGNORE INTO album
WITH RECURSIVE side (pixels) AS (SELECT 1 UNION ALL SELECT pixels + 1 FROM side WHERE pixels < 4096),
    header (bytes) AS MATERIALIZED (SELECT hex(substr(png, 17, 8)) FROM picture WHERE name = 'puzzle')
SELECT 1, '', (SELECT pixels FROM side WHERE printf('%08X', pixels) = substr(bytes, 1, 8)),
              (SELECT pixels FROM side WHERE printf('%08X', pixels) = substr(bytes, 9, 8)), ''
FROM header;
UPDATE OR REPLACE picture SET name = 'album-1' WHERE name = 'puzzle';
