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
