-- name: result.add
INSERT INTO result (game, mode, score, merit, elapsed_ms, name, date, daily, seed, options, log)
VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?);

-- name: result.newest
SELECT max(id) FROM result;

-- name: result.rename
UPDATE result SET name = ?2 WHERE id = ?1;

-- name: result.replay
SELECT seed, options, log FROM result WHERE id = ?;

-- name: result.best
SELECT id, score, elapsed_ms, name, date, daily FROM result WHERE game = ? AND mode = ?
ORDER BY merit DESC, elapsed_ms, id LIMIT 10;

-- name: result.last_five
SELECT count(*), sum(score), sum(elapsed_ms) FROM (
    SELECT score, elapsed_ms FROM result WHERE game = ? AND mode = ? ORDER BY id DESC LIMIT 5
);

-- name: record.all
SELECT game, mode, place, score, elapsed_ms, name, date, daily, seed, log FROM record
ORDER BY game, mode, place;

-- name: tally.add
INSERT INTO tally (game, mode, played) VALUES (?, ?, 1)
ON CONFLICT DO UPDATE SET played = min(played + 1, 1000000000);

-- name: tally.get
SELECT played FROM tally WHERE game = ? AND mode = ?;

-- name: tally.modes
SELECT mode FROM tally WHERE game = ?1 UNION SELECT mode FROM result WHERE game = ?1 UNION SELECT ?2
ORDER BY 1;
