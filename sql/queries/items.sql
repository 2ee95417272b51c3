-- name: item.all
SELECT id, name, title, picture, type, coalesce(won, 0) FROM item LEFT JOIN harvest ON item = name
WHERE ('item', id) NOT IN removed;

-- name: item.restore
INSERT OR IGNORE INTO item SELECT * FROM built_in_item;

-- name: item.add_own
INSERT INTO item (id, name, title, picture, type) VALUES (?, ?, ?, ?, 'own');

-- name: item.rename
UPDATE item SET title = ?2 WHERE id = ?1;

-- name: item.hide
INSERT OR IGNORE INTO removed VALUES ('item', ?1);
DELETE FROM inventory WHERE item = (SELECT name FROM item WHERE id = ?1);

-- name: item.delete_hidden
DELETE FROM picture WHERE name IN (SELECT picture FROM item WHERE ('item', id) IN removed);
DELETE FROM item WHERE ('item', id) IN removed AND type = 'own';

-- name: removed.all
SELECT id FROM removed WHERE kind = ?;

-- name: removed.forget
DELETE FROM removed WHERE kind = ?;

-- name: harvest.add
INSERT INTO harvest (item, won) SELECT name, ?2 FROM item WHERE name = ?1
ON CONFLICT DO UPDATE SET won = min(won + ?2, 1000000000);

-- name: picture.get
SELECT png FROM picture WHERE name = ?;

-- name: picture.put
INSERT OR REPLACE INTO picture (name, png) VALUES (?, ?);

-- name: picture.remove_unused
DELETE FROM picture WHERE name NOT IN (SELECT picture FROM item)
    AND replace(replace(name, '.small', ''), '.medium', '') NOT IN (SELECT 'album-' || id FROM album);

-- name: item.drop_strays
DELETE FROM inventory WHERE item NOT IN (SELECT name FROM item);
DELETE FROM harvest WHERE item NOT IN (SELECT name FROM item);
DELETE FROM eaten WHERE item NOT IN (SELECT name FROM item);

-- name: album.all
SELECT id, title, width, height FROM album WHERE ('album', id) NOT IN removed ORDER BY id;

-- name: album.alike
SELECT id, digest FROM album WHERE digest IN (?, '') AND width = ? AND height = ?;

-- name: album.add
INSERT INTO album VALUES (?1, ?2, ?3, ?4, ?5);

-- name: album.put_pixels
INSERT OR REPLACE INTO picture VALUES ('album-' || ?1, ?2), ('album-' || ?1 || '.small', ?3);

-- name: album.hide
INSERT OR IGNORE INTO removed VALUES ('album', ?);

-- name: album.show
DELETE FROM removed WHERE kind = 'album' AND id = ?;

-- name: album.show_some
DELETE FROM removed
WHERE kind = 'album' AND id IN (SELECT id FROM removed WHERE kind = 'album' ORDER BY id LIMIT ?);

-- name: album.delete_hidden
DELETE FROM album WHERE ('album', id) IN removed;
DELETE FROM mark WHERE subject IN (SELECT 'album-' || id FROM removed WHERE kind = 'album');
DELETE FROM picture WHERE name IN (
    SELECT 'album-' || id || column1 FROM removed, (VALUES (''), ('.small'), ('.medium'))
    WHERE kind = 'album');
