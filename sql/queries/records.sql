-- name: result.add
INSERT INTO result (game, mode, score, merit, elapsed_ms, name, date, daily, seed, options, log)
VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?);
INSERT OR REPLACE INTO result_detail SELECT max(id), ?12, ?13 FROM result;

-- Of the tries at one deal, only the best is a record.
-- name: result.keep_best_try
DELETE FROM result WHERE id IN (
    SELECT id FROM result WHERE game = ? AND mode = ? AND seed = ?
    ORDER BY merit DESC, id LIMIT -1 OFFSET 1);

-- name: result.drop_stray_details
DELETE FROM result_detail WHERE id NOT IN (SELECT id FROM result);

-- name: result.newest
SELECT max(id) FROM result;

-- name: result.last_mode
SELECT coalesce((SELECT mode FROM result WHERE game = ?1 ORDER BY id DESC),
                (SELECT mode FROM tally WHERE game = ?1 ORDER BY played DESC));

-- name: result.rename
UPDATE result SET name = ?2 WHERE id = ?1;

-- name: result.transcript
SELECT seed, options, log, coalesce(rules, 1), times FROM result LEFT JOIN result_detail USING (id)
WHERE id = ?;

-- name: result.best
SELECT id, score, elapsed_ms, name, date, daily, merit FROM result WHERE game = ?1 AND mode = ?2
ORDER BY elapsed_ms * ?3, merit DESC, elapsed_ms, id LIMIT 10;

-- name: record.all
SELECT game, mode, place, score, elapsed_ms, name, date, daily, seed, log FROM record
ORDER BY game, mode, place;

-- name: finished.add
INSERT INTO tally (game, mode, played) VALUES (?1, ?2, 1)
ON CONFLICT DO UPDATE SET played = min(played + 1, 1000000000);
INSERT OR REPLACE INTO finished
SELECT game, mode, played, ?3, ?4, ?5, (SELECT sum(played) FROM tally), ?6
FROM tally WHERE game = ?1 AND mode = ?2;

-- name: finished.take_back
DELETE FROM finished WHERE game = ?1 AND mode = ?2
AND number = (SELECT played FROM tally WHERE game = ?1 AND mode = ?2);
UPDATE tally SET played = played - 1 WHERE game = ?1 AND mode = ?2 AND played > 0;
DELETE FROM tally WHERE game = ?1 AND mode = ?2 AND played = 0;

-- name: finished.latest
SELECT number, score, elapsed_ms, date, outcome FROM finished
WHERE game = ? AND mode = ? AND NOT (? AND outcome IN ('unranked', 'resumed')) ORDER BY number DESC;

-- name: finished.all
SELECT number, score, elapsed_ms, date, outcome, game, mode, turn FROM finished;

-- The rows that averages are made of. They stay in memory, so that a win never reads the file.
-- name: finished.recent
SELECT finished.* FROM tally CROSS JOIN finished USING (game, mode)
WHERE number IN (SELECT number FROM finished
                 WHERE game = tally.game AND mode = tally.mode
                     AND outcome NOT IN ('unranked', 'resumed')
                 ORDER BY number DESC LIMIT 12);

-- name: finished.forget
DELETE FROM finished AS old WHERE outcome IN ('unranked', 'resumed') OR number <= (
    SELECT number FROM finished WHERE game = old.game AND mode = old.mode
        AND outcome NOT IN ('unranked', 'resumed')
    ORDER BY number DESC LIMIT 1 OFFSET 12);

-- name: average.put
INSERT INTO average VALUES (?1, ?2, ?3, ?4, ?4)
ON CONFLICT DO UPDATE SET latest_ms = ?4, best_ms = min(best_ms, ?4);

-- name: average.best
SELECT best_ms FROM average WHERE game = ? AND mode = ? AND games = ?;

-- name: tally.get
SELECT played FROM tally WHERE game = ? AND mode = ?;

-- name: tally.all
SELECT total(played) FROM tally;

-- name: tally.modes
SELECT mode FROM (
    SELECT mode FROM tally WHERE game = ?1 UNION SELECT mode FROM result WHERE game = ?1 UNION SELECT ?2
) ORDER BY rtrim(mode, '0123456789'), length(mode), mode;

-- name: mark.put
INSERT INTO mark VALUES (?1, ?2, nullif(?3, 0), ?4)
ON CONFLICT DO UPDATE SET score = ?3, elapsed_ms = ?4
WHERE ?3 > 0 AND (score IS NULL OR (?3, ?4) < (score, elapsed_ms));

-- name: mark.all
SELECT subject, mode, score, elapsed_ms FROM mark;
