-- The inventory's cells and what was eaten live in tables of their own, which scripts can read.
-- These two move them between there and the JSON state.

-- name: inventory.scatter
DELETE FROM inventory;
INSERT INTO inventory SELECT json_extract(value, '$[0]'), name, json_extract(value, '$[2]')
FROM json_each(?1, '$.cells') JOIN item ON item.id = json_extract(value, '$[1]');
DELETE FROM eaten;
INSERT INTO eaten SELECT name, json_extract(value, '$[1]')
FROM json_each(?1, '$.eaten') JOIN item ON item.id = json_extract(value, '$[0]');
UPDATE play SET state = json_remove(?1, '$.cells', '$.eaten') WHERE game = 'inventory';

-- name: inventory.gather
SELECT json_set(iif(json_valid(?1) AND ?1 GLOB '{*', ?1, '{}'),
    '$.cells', json((SELECT json_group_array(json_array(cell, id, count))
                     FROM inventory JOIN item ON item = name)),
    '$.eaten', json((SELECT json_group_array(json_array(id, count)) FROM eaten JOIN item ON item = name)));
