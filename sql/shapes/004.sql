-- Format 4, whole.
SELECT id, name, title, picture, type FROM item LIMIT 0;
SELECT cell, item, count FROM inventory LIMIT 0;
SELECT item, won FROM harvest LIMIT 0;
SELECT item, count FROM eaten LIMIT 0;
SELECT name, png FROM picture LIMIT 0;
SELECT game, step, state FROM history LIMIT 0;
SELECT id, game, mode, score, merit, elapsed_ms, name, date, daily, seed, options, log FROM result LIMIT 0;
SELECT game, mode, played FROM tally LIMIT 0;
SELECT name, value FROM setting LIMIT 0;
SELECT id, rules, times FROM result_detail LIMIT 0;
SELECT game, mode, number, score, elapsed_ms, date, turn, outcome FROM finished LIMIT 0;
SELECT game, mode, games, latest_ms, best_ms FROM average LIMIT 0;
SELECT subject, mode, score, elapsed_ms FROM mark LIMIT 0;
SELECT id, title, width, height, digest FROM album LIMIT 0;
SELECT game, level, stars FROM level LIMIT 0;
SELECT game, turn, level, daily, seed, options, position, rules, log, times, state, step, elapsed_ms,
       unranked, paid, given_up, date FROM play LIMIT 0;
SELECT kind, id FROM removed LIMIT 0;
SELECT id, game, key, tried, finished, prized, help FROM board LIMIT 0;
SELECT game, date, best, best_par, best_helped, best_ms, options, rules, best_log FROM day LIMIT 0;
