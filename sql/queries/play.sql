-- name: play.get
SELECT seed, options, position, log, elapsed_ms, unranked, daily, step, state FROM play WHERE game = ?;

-- name: play.put
INSERT OR REPLACE INTO play (game, seed, options, position, log, elapsed_ms, unranked, daily, step, state)
VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?);

-- name: play.remove
DELETE FROM play WHERE game = ?;

-- name: history.get
SELECT state FROM history WHERE game = ? AND step = ?;

-- name: history.put
INSERT OR REPLACE INTO history (game, step, state) VALUES (?, ?, ?);

-- name: history.keep_between
DELETE FROM history WHERE game = ? AND step NOT BETWEEN ? AND ?;

-- name: document.values
SELECT type = 'integer', atom FROM json_tree(iif(json_valid(?1), ?1, 'null'), ?2)
WHERE type NOT IN ('array', 'object');

-- name: setting.get
SELECT value FROM setting WHERE name = ?;

-- name: setting.put
INSERT OR REPLACE INTO setting (name, value) VALUES (?, ?);
