// The Open dialog. It lists every file, since the content and not the name decides what is a
// picture.
#include "shell/screens/screens.h"

#include "store/settings.h"
#include "ui/button.h"
#include "ui/dialog.h"
#include "ui/field.h"
#include "ui/focus.h"
#include "ui/panel.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

void browser_show(App *app) {
    const char *home = getenv("HOME");
    Phrase last = settings_text(app->session.store, "folder");
    const char *starts[] = {last.text, home ? home : ".", "/"};
    for (int i = 0; i < COUNT(starts) && !folder_go(&app->folder, starts[i]); i++)
        continue;
    app_show(app, OVERLAY_OPEN);
}

// Goes into a folder, or closes the dialog and opens a file.
static void open_path(App *app, const char *name) {
    Buffer path = {0};
    struct stat status;
    folder_resolve(&app->folder, name, &path);
    if (stat(buffer_text(&path), &status) == 0 && S_ISDIR(status.st_mode)) {
        if (folder_go(&app->folder, buffer_text(&path)))
            app->list = (ListState){0};
        focus_move_to(&app->ui, 0);
    } else {
        if (app->folder.path)
            settings_set_text(app->session.store, "folder", app->folder.path);
        app_import(app, buffer_text(&path), "");
        app_show(app, OVERLAY_NONE);
    }
    buffer_free(&path);
}

static void open_entry(App *app, int index) {
    // "./" keeps a name that starts with "~" from meaning the home folder.
    Buffer name = {0};
    const char *own = app->folder.entries[index].name;
    buffer_print(&name, "%s%s", own[0] == '~' ? "./" : "", own);
    open_path(app, buffer_text(&name));
    buffer_free(&name);
}

static void path_bar(App *app, Rect row) {
    Ui *ui = &app->ui;
    Folder *folder = &app->folder;
    int gap = ui_px(ui, 5);
    if (button(
            ui, rect_cut_left(&row, row.height, gap),
            (ButtonSpec){"browser.up", .icon = "up", .tooltip = tr("Parent folder (Backspace)")}))
        open_path(app, "..");
    if (button(ui, rect_cut_left(&row, row.height, gap),
               (ButtonSpec){"browser.home", .icon = "home", .tooltip = tr("Home folder"),
                            .disabled = !getenv("HOME")}))
        open_path(app, "~");
    if (ui_key(ui, 'l', MODIFIER_CONTROL))
        focus_move_to(ui, ui_id("browser.path"));
    if (field(ui, row,
              (FieldSpec){"browser.path", folder->typed, sizeof folder->typed, .limit = PATH_MAX})
            .entered)
        open_path(app, folder->typed);
}

// Returns the entry to open, or -1. A letter goes to the next name that starts with it.
static int take_list_keys(App *app, int visible) {
    Ui *ui = &app->ui;
    const Folder *folder = &app->folder;
    const Input *key = focus_current(ui) == ui_id("browser.list") ? ui_pending_key(ui) : NULL;
    if (!key)
        return -1;
    if (ui_key_once(ui, KEY_ENTER, 0) && folder->count > 0)
        return app->list.selected;
    if (ui_key(ui, KEY_BACKSPACE, 0))
        open_path(app, "..");
    for (int i = 1; i <= folder->count && key->text[0]; i++) {
        int index = (app->list.selected + i) % folder->count;
        if (strncasecmp(folder->entries[index].name, key->text, strlen(key->text)) == 0) {
            list_select(&app->list, index, visible);
            ui->focus_shown = true;
            break;
        }
    }
    return -1;
}

static bool entry_row(Ui *ui, Rect row, int index, const FolderEntry *entry) {
    Phrase name = phrase("%s", entry->name);
    Response response =
        ui_widget(ui, &(Widget){phrase("file.%d", index).text, row, name.text,
                                .flags = WIDGET_MOUSE_ONLY, .pointer = POINTER_HAND});
    if (response.hovered)
        draw_box(ui, row, ui_px(ui, 6), response.held ? COLOR_CONTROL_PRESSED : COLOR_CONTROL);
    draw_icon(ui, rect_inset(rect_cut_left(&row, row.height, ui_px(ui, 4)), ui_px(ui, 5)),
              entry->is_folder ? "folder" : "file",
              entry->is_folder ? COLOR_GOLD : COLOR_TEXT_SOFT);
    draw_text(ui, row, look_body(ui), name.text);
    return response.fired;
}

void browser(App *app, Rect area) {
    Ui *ui = &app->ui;
    const Folder *folder = &app->folder;
    int gap = ui_px(ui, THEME_GAP);
    Dialog sheet =
        dialog(ui, area, "open", tr(app_play(app)->game->pictures->title), (Size){560, 410});
    focus_start_at(ui, "browser.list");
    path_bar(app, rect_cut_top(&sheet.body, ui_px(ui, 34), gap));
    label(ui, rect_cut_bottom(&sheet.body, ui_px(ui, 20), gap / 2), "browser.status",
          look_colored(look_small(ui), folder->error.text[0] ? COLOR_GOLD : COLOR_TEXT_SOFT),
          folder->error.text[0] ? folder->error.text : "BMP, PNG, JPEG, GIF, WebP");

    List rows =
        list(ui, sheet.body, "browser.list", &app->list, folder->count, ui_px(ui, THEME_ROW));
    int chosen = -1;
    for (int i = rows.first; i < rows.end; i++)
        if (entry_row(ui, list_row(&rows, i), i, &folder->entries[i]))
            chosen = i;
    if (folder->count == 0)
        draw_text(ui, sheet.body, look_aligned(look_small(ui), ALIGN_CENTER),
                  tr("This folder is empty."));
    chosen = chosen >= 0 ? chosen : take_list_keys(app, rows.end - rows.first);
    if (chosen >= 0)
        open_entry(app, chosen);
    if (sheet.closed)
        app_show(app, OVERLAY_NONE);
}
