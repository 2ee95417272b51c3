// The player's pictures, from the drop to their game. One that comes after the player has moved on
// is kept and offered, and takes nothing over.
#include "media/uri_list.h"
#include "shell/screens/screens.h"

#include <glib.h>

static void add(App *app, const char *path, Bytes data, const char *widget) {
    Arrivals *arrivals = &app->arrivals;
    bool takes_pictures = !app->menu_open && app_slot(app)->game->pictures;
    int game = takes_pictures ? app->current : game_with_album();
    if (!importer_is_busy(&arrivals->importer)) {
        *arrivals = (Arrivals){
            .importer = arrivals->importer,
            .acts = app->acts,
            .widget = phrase("%s", widget),
            .game = game,
        };
    }
    app->notice = (Notice){0};
    importer_add(&arrivals->importer, path, data, games[game]->pictures->as_items, game);
}

void arrivals_add(App *app, const char *path, const char *widget) {
    add(app, path, (Bytes){0}, widget);
}

void arrivals_take_picture(App *app, Bytes content, const char *widget) {
    add(app, tr("Your picture"), content, widget);
    app->ui->unsettled = true;
}

void arrivals_take_drop(App *app, const char *uri_list, const char *widget) {
    char **paths = uri_list_paths(uri_list);
    for (char **path = paths; *path; path++)
        arrivals_add(app, *path, widget);
    if (!*paths)
        app_tell(app, TRANSLATABLE("Only a picture file on this computer can be dropped here."));
    g_strfreev(paths);
    app->ui->unsettled = true;
}

static void stop_for_want_of_room(Arrivals *arrivals, int game) {
    arrivals->importer.unread = 1 + importer_stop(&arrivals->importer);
    if (arrivals->game != game)
        arrivals->first = 0;
    arrivals->game = game;
}

void arrivals_receive(App *app, const Import *import) {
    Arrivals *arrivals = &app->arrivals;
    NewPicture picture = {
        .title = import->title.text,
        .digest = import->digest.text,
        .size = import->size,
        .png = buffer_bytes(&import->png),
        .thumbnail = buffer_bytes(&import->thumbnail),
    };
    int before = app->session.album.count;
    int id = session_add_picture(&app->session, import->as_item, &picture);
    if (!id) {
        stop_for_want_of_room(arrivals, import->label);
        return;
    }
    if (import->as_item || app->session.album.count > before) {
        arrivals->importer.kept++;
    } else {
        arrivals->importer.repeated++;
        pictures_refresh(&app->ui->pictures); // adding it again may have mended it
    }
    if (!arrivals->first && app->session.album.count > before)
        gallery_expect(&app->gallery, album_picture(id).text, picture.png);
    if (!arrivals->first) {
        arrivals->first = id;
        arrivals->game = import->label;
    }
}

static void conclude(App *app) {
    Arrivals *arrivals = &app->arrivals;
    bool has_moved_on = arrivals->acts != app->acts || ui_is_editing(app->ui);
    if (arrivals->importer.count > 1 || !arrivals->first)
        app->notice.kind = NOTICE_IMPORT;
    bool is_choosing =
        arrivals->importer.count > 1 && arrivals->game == app->current && game_overlay_is_open(app);
    if (!arrivals->first || (is_choosing && !games[arrivals->game]->pictures->as_items))
        return; // several pictures have come into the album, which waits for a choice
    if (has_moved_on)
        arrivals->offered = !games[arrivals->game]->pictures->as_items;
    else
        app_ask(app, (Ask){.kind = ASK_WELCOME});
}

bool arrivals_collect(App *app) {
    Importer *importer = &app->arrivals.importer;
    int done_before = importer->done;
    Import *import = importer_collect(importer);
    if (import)
        arrivals_receive(app, import);
    import_free(import);
    if (importer->done == done_before)
        return false;
    if (!importer_is_busy(importer))
        conclude(app);
    return true;
}

static void word_counts(const Importer *importer, Buffer *text) {
    int kept = importer->kept;
    int repeated = importer->repeated;
    int unread = importer->unread;
    buffer_print(text, tr_plural("%d picture was added. ", "%d pictures were added. ", kept), kept);
    if (repeated)
        buffer_print(
            text,
            tr_plural("%d was in the album already. ", "%d were in the album already. ", repeated),
            repeated);
    if (unread)
        buffer_print(text, tr_plural("%d was left out. ", "%d were left out. ", unread), unread);
}

static const char *lack_of_room(const Game *game) {
    if (game->pictures->as_items)
        return tr(
            "There is room for six items of your own. Right-click one of them to remove it first.");
    return tr("The album has room for 100 pictures. Remove some of them first.");
}

void arrivals_word(App *app, Buffer *text) {
    const Importer *importer = &app->arrivals.importer;
    if (importer->count > 1)
        word_counts(importer, text);
    if (importer->unread)
        buffer_add_text(text, lack_of_room(games[app->arrivals.game]));
    if (importer->unread && importer->failed)
        buffer_add_text(text, " ");
    importer_word_failures(importer, text);
}
