-- name: item.all
SELECT id, name, title, picture, type, coalesce(won, 0) FROM item LEFT JOIN harvest ON item = name;

-- name: item.restore
INSERT OR IGNORE INTO item SELECT * FROM built_in_item;

-- name: item.add_own
INSERT INTO item (id, name, title, picture, type) VALUES (?, ?, ?, ?, 'own');

-- name: item.rename
UPDATE item SET title = ?2 WHERE id = ?1;

-- name: item.remove
DELETE FROM item WHERE id = ?;

-- name: harvest.add
INSERT INTO harvest (item, won) SELECT name, ?2 FROM item WHERE name = ?1
ON CONFLICT DO UPDATE SET won = min(won + ?2, 1000000000);

-- name: picture.get
SELECT png FROM picture WHERE name = ?;

-- name: picture.put
INSERT OR REPLACE INTO picture (name, png) VALUES (?, ?);

-- name: picture.remove
DELETE FROM picture WHERE name = ?;

-- name: picture.remove_unused
DELETE FROM picture WHERE name NOT IN (SELECT picture FROM item)
    AND replace(replace(name, '.small', ''), '.medium', '') NOT IN (SELECT 'album-' || id FROM album);

-- name: item.drop_strays
DELETE FROM inventory WHERE item NOT IN (SELECT name FROM item);
DELETE FROM harvest WHERE item NOT IN (SELECT name FROM item);
DELETE FROM eaten WHERE item NOT IN (SELECT name FROM item);

-- name: album.all
SELECT id, title, width, height FROM album
WHERE id NOT IN (SELECT value FROM setting WHERE name = 'album.removed') ORDER BY id;

-- name: album.alike
SELECT id, digest FROM album WHERE digest IN (?, '') AND width = ? AND height = ?;

-- name: album.add
INSERT INTO album VALUES (?1, ?2, ?3, ?4, ?5);

-- name: album.put_pixels
INSERT OR REPLACE INTO picture VALUES ('album-' || ?1, ?2), ('album-' || ?1 || '.small', ?3);

-- name: album.remove
DELETE FROM album WHERE id = ?1;
DELETE FROM mark WHERE subject = 'album-' || ?1;
DELETE FROM picture
WHERE name IN ('album-' || ?1, 'album-' || ?1 || '.small', 'album-' || ?1 || '.medium');
