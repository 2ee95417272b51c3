-- What format 2 adds.
SELECT rules, times, paid FROM play LIMIT 0;
SELECT id, rules, times FROM result_detail LIMIT 0;
SELECT game, mode, number, score, elapsed_ms, date, ranked FROM finished LIMIT 0;
SELECT game, mode, games, latest_ms, best_ms FROM average LIMIT 0;
SELECT subject, mode, score, elapsed_ms FROM mark LIMIT 0;
SELECT id, title, width, height, digest FROM album LIMIT 0;
