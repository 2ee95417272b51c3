-- name: inventory.all
SELECT cell, item, count FROM inventory ORDER BY cell;

-- name: inventory.clear
DELETE FROM inventory;

-- name: inventory.put
INSERT INTO inventory (cell, item, count) VALUES (?, ?, ?);

-- name: eaten.all
SELECT item, count FROM eaten;

-- name: eaten.clear
DELETE FROM eaten;

-- name: eaten.put
INSERT INTO eaten (item, count) VALUES (?, ?);
