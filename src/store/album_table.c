#include "store/album_table.h"

#include "base/json.h"
#include "base/utf8.h"
#include "store/settings.h"

#include <stdlib.h>
#include <string.h>

void album_table_load(Store *store, Album *album) {
    Database *database = store_database(store);
    album->count = album->mark_count = 0;
    for (Rows rows = database_select(database, "album.all", NO_VALUES); rows_next(&rows);) {
        AlbumEntry entry = {rows_int(&rows, 0), .size = {rows_int(&rows, 2), rows_int(&rows, 3)}};
        utf8_copy(entry.title, sizeof entry.title, rows_text(&rows, 1));
        album->entries = memory_grow(album->entries, album->count, &album->capacity, sizeof entry);
        album->entries[album->count++] = entry;
    }
    for (Rows rows = database_select(database, "mark.all", NO_VALUES); rows_next(&rows);) {
        Solved mark = {.score = rows_int(&rows, 2), .elapsed = rows_int(&rows, 3) * MILLISECOND};
        utf8_copy(mark.subject, sizeof mark.subject, rows_text(&rows, 0));
        utf8_copy(mark.mode, sizeof mark.mode, rows_text(&rows, 1));
        album->marks =
            memory_grow(album->marks, album->mark_count, &album->mark_capacity, sizeof mark);
        album->marks[album->mark_count++] = mark;
    }
}

void album_table_free(Album *album) {
    free(album->entries);
    free(album->marks);
    *album = (Album){0};
}

static bool has_pixels(Store *store, int id, Bytes wanted) {
    Buffer png = {0};
    album_table_fetch_picture(store, album_picture(id).text, &png);
    bool same = png.size == wanted.size && memcmp(buffer_text(&png), wanted.data, png.size) == 0;
    buffer_free(&png);
    return same;
}

// The picture that came from format 1 has no digest, and is compared by its bytes.
static int find(Store *store, const NewPicture *picture) {
    int found = 0;
    Rows rows = database_select(
        store_database(store), "album.alike",
        VALUES(TEXT(picture->digest), NUMBER(picture->size.width), NUMBER(picture->size.height)));
    while (!found && rows_next(&rows))
        if (*rows_text(&rows, 1) || has_pixels(store, rows_int(&rows, 0), picture->png))
            found = rows_int(&rows, 0);
    rows_finish(&rows);
    return found;
}

static void put_pixels(Store *store, int id, const NewPicture *picture) {
    store_write(store, "album.put_pixels",
                VALUES(NUMBER(id), BLOB(picture->png), BLOB(picture->thumbnail)));
}

static int last_id(Store *store, const Album *album) {
    return int_max(settings_number(store, "album.last", 0, INT32_MAX - 1, 0),
                   album->count ? album->entries[album->count - 1].id : 0);
}

int album_table_add(Store *store, Album *album, const NewPicture *picture) {
    int id = find(store, picture);
    if (album->count >= ALBUM_LIMIT && !album_has(album, id))
        return 0;
    if (id && !has_pixels(store, id, picture->png)) // adding it again mends a damaged one
        put_pixels(store, id, picture);
    if (id) { // the picture may have just been removed
        store_write(store, "album.show", VALUES(NUMBER(id)));
        album_table_load(store, album);
        return id;
    }
    id = last_id(store, album) + 1;
    Phrase title = phrase("%s", picture->title);
    utf8_shorten(title.text, ALBUM_TITLE_LIMIT);
    store_write(store, "album.add",
                VALUES(NUMBER(id), TEXT(title.text), NUMBER(picture->size.width),
                       NUMBER(picture->size.height), TEXT(picture->digest)));
    put_pixels(store, id, picture);
    album_table_load(store, album);
    return id;
}

void album_table_hide(Store *store, Album *album, int id) {
    settings_set_number(store, "album.last", last_id(store, album));
    store_write(store, "album.hide", VALUES(NUMBER(id)));
    album_table_load(store, album);
}

static int count_hidden(Store *store) {
    int count = 0;
    for (Rows rows = database_select(store_database(store), "removed.all", VALUES(TEXT("album")));
         rows_next(&rows);)
        count++;
    return count;
}

int album_table_settle(Store *store, Album *album, bool put_back) {
    int hidden = count_hidden(store);
    if (hidden == 0)
        return 0;
    int returning = put_back ? int_clamp(ALBUM_LIMIT - album->count, 0, hidden) : 0;
    store_write(store, "album.show_some", VALUES(NUMBER(returning)));
    store_write(store, "album.delete_hidden", NO_VALUES);
    store_write(store, "removed.forget", VALUES(TEXT("album")));
    album_table_load(store, album);
    return hidden - returning;
}

void album_table_mark(Store *store, Album *album, const char *subject, const char *mode, int score,
                      Micros elapsed) {
    store_write(store, "mark.put",
                VALUES(TEXT(subject), TEXT(mode), NUMBER(score), NUMBER(elapsed / MILLISECOND)));
    album_table_load(store, album);
}

void album_table_describe(const Album *album, Buffer *json) {
    json_open_array(json, "album");
    for (int i = 0; i < album->count; i++) {
        json_open_object(json, NULL);
        json_text(json, "title", album->entries[i].title);
        json_number(json, "width", album->entries[i].size.width);
        json_number(json, "height", album->entries[i].size.height);
        json_close_object(json);
    }
    json_close_array(json);
}

static bool take_png(const Rows *rows, void *png) {
    Bytes bytes = rows_blob(rows, 0);
    buffer_add(png, bytes.data, bytes.size);
    return false;
}

void album_table_fetch_picture(Store *store, const char *name, Buffer *png) {
    store_read_cold(store, "picture.get", VALUES(TEXT(name)), take_png, png);
}

void album_table_put_render(Store *store, const char *name, Bytes png) {
    store_write(store, "picture.put", VALUES(TEXT(name), BLOB(png)));
}
