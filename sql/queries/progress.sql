-- name: level.all
SELECT level, stars FROM level WHERE game = ?;

-- name: level.put
INSERT INTO level VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET stars = max(stars, ?3);

-- name: day.all
SELECT date, finished, unranked = 'hint', best, best_helped FROM day WHERE game = ? ORDER BY date DESC;

-- name: day.put_try
INSERT INTO day (game, date, options, log, rules, times, elapsed_ms, unranked, paid)
VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
ON CONFLICT DO UPDATE
SET options = ?3, log = ?4, rules = ?5, times = ?6, elapsed_ms = ?7, unranked = ?8, paid = ?9;

-- A finished day with no new try under way gives its best finish, where that is kept.
-- name: day.get_try
SELECT date, options, iif(is_best, best_log, log), rules, times, iif(is_best, best_ms, elapsed_ms),
       iif(is_best, iif(best_helped, 'hint', NULL), unranked), paid
FROM (SELECT *, log = '' AND best_log IS NOT NULL AS is_best FROM day WHERE game = ? AND date = ?);

-- name: day.finish
INSERT INTO day (game, date, unranked, finished) VALUES (?1, ?2, ?3, 1)
ON CONFLICT DO UPDATE SET log = '', times = '', elapsed_ms = 0, paid = 0, finished = 1,
                          unranked = coalesce(?3, unranked);

-- name: day.put_best
UPDATE day SET best = ?3, best_helped = ?4, best_ms = ?5, best_log = ?6 WHERE game = ?1 AND date = ?2;

-- name: day.note_help
UPDATE day SET unranked = 'hint' WHERE game = ? AND date = ?;
