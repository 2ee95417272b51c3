-- name: level.all
SELECT level, stars FROM level WHERE game = ?;

-- name: level.put
INSERT INTO level VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET stars = max(stars, ?3);

-- name: day.all
SELECT date, best, best_par, best_helped FROM day WHERE game = ? ORDER BY date DESC;

-- The days whose rows stay in memory, so that opening one never reads the file: each game's last 60.
-- The games are found by stepping from one to the next, since DISTINCT would read every row.
-- name: day.recent
WITH RECURSIVE played (game) AS (
    SELECT min(game) FROM day
    UNION ALL SELECT (SELECT min(game) FROM day WHERE game > played.game) FROM played WHERE game NOTNULL),
shown (game, since) AS MATERIALIZED (
    SELECT game, coalesce((SELECT date FROM day WHERE game = played.game
                           ORDER BY date DESC LIMIT 1 OFFSET 59), 0)
    FROM played)
SELECT day.* FROM shown CROSS JOIN day USING (game) WHERE date >= since;

-- name: day.put
INSERT OR REPLACE INTO day (game, date, options, best_log, rules, best, best_par, best_helped, best_ms)
VALUES (?1, ?2, ?3, nullif(?4, ''), ?5, ?7, ?8, ?9, ?10);

-- name: day.transcript
SELECT date, options, coalesce(best_log, ''), rules, '', best_ms FROM day WHERE game = ? AND date = ?;

-- name: board.get
SELECT tried, finished, prized, help, forgiven FROM board WHERE game = ? AND key = ?;

-- name: board.put
INSERT INTO board VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7)
ON CONFLICT DO UPDATE SET tried = ?3, finished = ?4, prized = ?5, help = ?6, forgiven = ?7;
