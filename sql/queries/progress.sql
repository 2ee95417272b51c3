-- name: level.all
SELECT level, stars FROM level WHERE game = ?;

-- name: level.put
INSERT INTO level VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET stars = max(stars, ?3);

-- name: day.all
SELECT date, best, best_par, best_helped FROM day WHERE game = ? ORDER BY date DESC;

-- name: day.put
INSERT OR REPLACE INTO day (game, date, options, best_log, rules, best, best_par, best_helped, best_ms)
VALUES (?1, ?2, ?3, nullif(?4, ''), ?5, ?7, ?8, ?9, ?10);

-- name: day.transcript
SELECT date, options, best_log, rules, '', best_ms FROM day
WHERE game = ? AND date = ? AND best_log IS NOT NULL;

-- The third value is the date of a daily game, under which earlier formats knew its board.
-- name: board.get
SELECT max(tried), max(finished), max(prized), max(help) FROM board WHERE game = ? AND key IN (?, ?);

-- name: board.put
INSERT INTO board VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6)
ON CONFLICT DO UPDATE SET tried = ?3, finished = ?4, prized = ?5, help = ?6;
