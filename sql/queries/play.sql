-- name: play.last_turn
SELECT max(turn) FROM play WHERE game = ? AND turn < ?;

-- name: play.get
SELECT seed, options, log, rules, times, position, elapsed_ms, unranked, daily, step, state, paid,
       given_up, state IS NULL
FROM play WHERE game = ? AND turn = ?;

-- name: play.put
INSERT OR REPLACE INTO play (game, turn, seed, options, log, rules, times, position, elapsed_ms,
                             unranked, daily, step, state, paid, given_up, level, date)
VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?);

-- name: play.remove
DELETE FROM play WHERE game = ? AND turn = ?;

-- name: play.kept
SELECT turn, level, iif(daily, seed, 0), date FROM play
WHERE game = ?1 AND turn < (SELECT max(turn) FROM play WHERE game = ?1) ORDER BY turn DESC;

-- name: play.confirm_given_up
UPDATE play SET given_up = 0, unranked = 'given-up' WHERE game = ? AND turn <> ? AND given_up;

-- name: history.between
SELECT step, state FROM history WHERE game = ? AND step BETWEEN ? AND ? ORDER BY step;

-- name: history.put
INSERT OR REPLACE INTO history (game, step, state) VALUES (?, ?, ?);

-- name: history.keep_between
DELETE FROM history WHERE game = ?1 AND step < ?2;
DELETE FROM history WHERE game = ?1 AND step > ?3;

-- name: setting.get
SELECT value FROM setting WHERE name = ?;

-- name: setting.put
INSERT OR REPLACE INTO setting (name, value) VALUES (?, ?);

-- name: setting.answers
SELECT name, value FROM setting WHERE name GLOB 'answered.*';

-- A rough count of the moves that went into a save of any format.
-- name: save.amount_of_play
SELECT (SELECT total(step + length(log)) FROM play) + (SELECT total(count) FROM inventory)
     + (SELECT total(won) FROM harvest) + 50 * (SELECT total(played) FROM tally)
     + 10 * (SELECT count(*) FROM picture WHERE name NOT GLOB '*.*');
