-- What store/salvage.c asks. TABLE.missing runs on the new save, and gives keys for TABLE.row; that
-- and TABLE.inferred run on the damaged one, and give rows of TABLE.

-- name: table.all
SELECT name, sql FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*';

-- ALTER TABLE puts quotes around the names that it changes, so quotes are left out.
-- name: table.definitions
SELECT name, type || tbl_name || replace(sql, '"', '') FROM sqlite_schema WHERE sql NOTNULL;

-- name: table.columns
SELECT name FROM pragma_table_info(?) ORDER BY cid;

-- name: table.order
SELECT 'rowid', 0 FROM pragma_table_list WHERE name = ?1 AND NOT wr
UNION ALL
SELECT printf('"%w"', key.name), pk FROM pragma_table_list AS list, pragma_table_info(?1) AS key
WHERE list.name = ?1 AND wr AND pk ORDER BY 2;

-- name: picture.missing
SELECT picture FROM item WHERE type = 'own'
UNION SELECT 'album-' || id FROM album UNION SELECT 'album-' || id || '.small' FROM album
EXCEPT SELECT name FROM picture ORDER BY 1;

-- name: picture.row
SELECT name, png FROM picture WHERE name = ?;

-- SQLite cannot tell that the last page of a row has been zeroed, but a PNG always ends alike.
-- name: picture.remove_cut
DELETE FROM picture WHERE substr(png, -8) <> X'49454E44AE426082';

-- The other file may have had another picture under the same name. These are made again when missed.
-- name: picture.remove_medium
DELETE FROM picture WHERE name GLOB '*.medium';

-- The first runs on the file that pictures were taken from, and gives the values for the second.
-- name: album.digests
SELECT id, digest FROM album;

-- name: picture.remove_foreign
DELETE FROM picture WHERE name IN ('album-' || ?1, 'album-' || ?1 || '.small')
    AND EXISTS (SELECT 1 FROM album WHERE id = ?1 AND digest <> ?2);

-- name: picture.lost
SELECT title FROM album WHERE 'album-' || id NOT IN (SELECT name FROM picture)
UNION ALL SELECT title FROM item WHERE type = 'own' AND picture NOT IN (SELECT name FROM picture);

-- name: finished.missing
WITH RECURSIVE played (game, mode, number) AS (
    SELECT game, mode, min(played, 1000000) FROM tally
    UNION ALL SELECT game, mode, number - 1 FROM played WHERE number > 1)
SELECT json_array(game, mode, number) FROM played LEFT JOIN finished USING (game, mode, number)
WHERE score IS NULL ORDER BY 1;

-- name: finished.row
SELECT * FROM finished WHERE game = json_extract(?1, '$[0]') AND mode = json_extract(?1, '$[1]')
    AND number = json_extract(?1, '$[2]');

-- name: result_detail.missing
SELECT id FROM result EXCEPT SELECT id FROM result_detail ORDER BY 1;

-- name: result_detail.row
SELECT * FROM result_detail WHERE id = CAST(? AS INTEGER);

-- name: tally.inferred
SELECT game, mode, max(number) FROM finished GROUP BY game, mode;

-- A PNG has its width and height, big-endian, in bytes 17 to 24.
-- name: album.inferred
WITH RECURSIVE side (pixels) AS (SELECT 1 UNION ALL SELECT pixels + 1 FROM side WHERE pixels < 4096)
SELECT CAST(substr(name, 7) AS INTEGER), '',
       (SELECT pixels FROM side WHERE printf('%08X', pixels) = substr(bytes, 1, 8)),
       (SELECT pixels FROM side WHERE printf('%08X', pixels) = substr(bytes, 9, 8)), ''
FROM (SELECT name, hex(substr(png, 17, 8)) AS bytes FROM picture
      WHERE name GLOB 'album-*' AND name NOT GLOB '*.*' LIMIT -1 OFFSET 0);
