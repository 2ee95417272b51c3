-- name: play.last_turn
SELECT max(turn) FROM play WHERE game = ? AND turn < ?;

-- name: play.get
SELECT seed, options, log, rules, times, position, elapsed_ms, unranked, daily, step, state, paid,
       challenge, date, state IS NULL
FROM play WHERE game = ? AND turn = ?;

-- name: play.put
INSERT OR REPLACE INTO play (game, turn, seed, options, log, rules, times, position, elapsed_ms,
                             unranked, daily, step, state, paid, level, date, board, moves, subject,
                             score, challenge, discarded)
VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0);

-- name: play.remove
DELETE FROM play WHERE game = ? AND turn = ?;

-- name: play.kept
SELECT turn, level, iif(daily, seed, 0), date, board, moves, subject, score FROM play
WHERE game = ?1 AND NOT discarded AND turn < (SELECT max(turn) FROM play WHERE game = ?1) ORDER BY turn DESC;

-- name: play.discard
UPDATE play SET discarded = 1 WHERE game = ? AND turn = ?;

-- name: play.put_back
UPDATE play SET discarded = 0 WHERE discarded;

-- name: play.delete_discarded
DELETE FROM play WHERE discarded;

-- name: play.any_discarded
SELECT 1 FROM play WHERE discarded LIMIT 1;

-- It finishes the migration of one row; see 005.sql.
-- name: play.name_board
UPDATE play SET board = ?3, moves = ?4, subject = ?5, score = ?7 WHERE game = ?1 AND turn = ?2;
UPDATE open_try SET board = ?3 WHERE game = ?1 AND board = -?2 AND ?6;
DELETE FROM open_try WHERE game = ?1 AND board = -?2;

-- name: open_try.get
SELECT board, score, elapsed_ms FROM open_try WHERE game = ? AND mode = ?;

-- name: open_try.put
INSERT OR REPLACE INTO open_try VALUES (?, ?, ?, ?, ?);

-- name: open_try.remove
DELETE FROM open_try WHERE game = ? AND mode = ?;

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

-- name: setting.remove
DELETE FROM setting WHERE name = ?;

-- name: setting.answers
SELECT name, value FROM setting WHERE name GLOB 'answered.*';

-- A rough count of the moves that went into a save of any format.
-- name: save.amount_of_play
SELECT (SELECT total(step + length(log)) FROM play) + (SELECT total(count) FROM inventory)
     + (SELECT total(won) FROM harvest) + 50 * (SELECT total(played) FROM tally)
     + 10 * (SELECT count(*) FROM picture WHERE name NOT GLOB '*.*');
