// The Open dialog. It lists folders, and the files whose content is a picture that can be read.
#include "shell/screens/screens.h"

#include "media/art.h"
#include "media/folder.h"
#include "media/picture.h"
#include "media/thumbnails.h"
#include "store/settings.h"

#include <errno.h>
#include <glib.h>

enum {
    WIDTH = 740,
    CELL = 140,
    CELL_HEIGHT = 136,
    LOW_CELL = 92,
    CAPTION = 22,
    TICK = 34,
    CONTROL = 34
};
#define TYPING_PAUSE SECOND // after this pause, letters begin another name

typedef struct {
    Folder folder;
    ListState list;
    Thumbnails thumbnails;
    Buffer typed, path; // the field's text, and room to build a path in
    Error error;
    Phrase letters;
    Micros lettered;
    bool waiting, done; // `waiting` for one file to be read; `done` when the dialog may close
} Browser;

static bool go(Browser *browser, const char *path) {
    if (!folder_go(&browser->folder, path, true)) {
        browser->error = picture_error(path, (Cause){"%s", error_cause(errno), ""});
        return false;
    }
    char *shown = g_utf8_make_valid(browser->folder.path, -1);
    buffer_clear(&browser->typed);
    buffer_add_text(&browser->typed, shown);
    g_free(shown);
    browser->list = (ListState){0};
    browser->error = (Error){""};
    return true;
}

// The folder is saved as a file:// address, in which any name is plain text.
static void remember_folder(App *app, const char *path) {
    char *folder = g_path_get_dirname(path);
    char *address = g_filename_to_uri(folder, NULL, NULL);
    if (address)
        session_set_text(&app->session, "folder", address);
    g_free(address);
    g_free(folder);
}

// Goes into the folder that `browser->path` names, or opens the file.
static void open_path(App *app, Browser *browser) {
    const char *path = buffer_text(&browser->path);
    focus_move_to(app->ui, 0);
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        go(browser, path);
    } else if (!browser->waiting) {
        remember_folder(app, path);
        arrivals_add(app, path, "");
        browser->waiting = true;
    }
}

static void open_typed(App *app, Browser *browser, const char *typed) {
    folder_resolve(&browser->folder, typed, &browser->path);
    open_path(app, browser);
}

static void open_chosen(App *app, Browser *browser) {
    for (int i = 0; i < browser->folder.count; i++) {
        folder_entry_path(&browser->folder, i, &browser->path);
        if (browser->folder.entries[i].chosen)
            arrivals_add(app, browser->path.data, "");
    }
    remember_folder(app, browser->path.data);
    browser->done = true;
}

static void path_bar(App *app, Browser *browser, Rect row) {
    Ui *ui = app->ui;
    int gap = ui_px(ui, 5);
    const char *pictures = folder_of_pictures();
    if (command_clicked(ui, rect_cut_left(&row, row.height, gap),
                        &common_commands[COMMON_BROWSER_UP], (ButtonSpec){0}))
        open_typed(app, browser, "..");
    if (button(ui, rect_cut_left(&row, row.height, gap),
               (ButtonSpec){"browser.home", .icon = "home", .tooltip = tr("Home folder")}))
        open_typed(app, browser, "~");
    if (button(ui, rect_cut_left(&row, row.height, gap),
               (ButtonSpec){"browser.pictures", .icon = "picture", .tooltip = tr("Pictures folder"),
                            .disabled = !pictures}))
        open_typed(app, browser, pictures);
    if (command_pressed(ui, &common_commands[COMMON_BROWSER_PATH]))
        field_select_all(ui, "browser.path");
    ui->caption = tr("Path");
    FieldEvent event =
        field(ui, row, (FieldSpec){"browser.path", .text = buffer_text(&browser->typed)});
    ui->caption = NULL;
    if (event.changed) {
        buffer_clear(&browser->typed);
        buffer_add_text(&browser->typed, event.changed);
    }
    if (event.entered)
        open_typed(app, browser, buffer_text(&browser->typed));
}

// Typed letters select the next entry whose name starts with them.
static void find_by_letters(Ui *ui, Browser *browser, const char *text, const List *list) {
    bool goes_on = ui->now < browser->lettered + TYPING_PAUSE;
    browser->letters = phrase("%s%s", goes_on ? browser->letters.text : "", text);
    browser->lettered = ui->now;
    int found =
        goes_on ? folder_find(&browser->folder, browser->list.selected, browser->letters.text) : -1;
    if (found < 0 && (!goes_on || g_str_has_prefix(browser->letters.text, text)))
        found = folder_find(&browser->folder, browser->list.selected + ui->focus_shown, text);
    if (found >= 0)
        list_select(&browser->list, found, list);
    ui->focus_shown = true;
    ui_use_key(ui);
}

static void toggle_chosen(FolderEntry *entry) {
    entry->chosen = !entry->chosen && !entry->is_folder;
}

// Returns the entry to open, or -1.
static int take_list_keys(App *app, Browser *browser, const List *list) {
    Ui *ui = app->ui;
    const Input *key = ui_pending_key(ui);
    bool has_entries = browser->folder.count > 0;
    if (!key || focus_current(ui) != ui_id("browser.list"))
        return -1;
    if (command_pressed(ui, &common_commands[COMMON_BROWSER_UP]))
        open_typed(app, browser, "..");
    else if (has_entries && ui_key_once(ui, KEY_ENTER, 0))
        return browser->list.selected;
    else if (has_entries && command_pressed(ui, &common_commands[COMMON_BROWSER_MARK]))
        toggle_chosen(&browser->folder.entries[browser->list.selected]);
    else if (key->text[0] && !(key->modifiers & MODIFIER_CONTROL))
        find_by_letters(ui, browser, key->text, list);
    return -1;
}

static void draw_thumbnail(Ui *ui, Browser *browser, Rect place, int index) {
    folder_entry_path(&browser->folder, index, &browser->path);
    Phrase picture = thumbnails_name(&browser->thumbnails, browser->path.data);
    if (!picture.text[0])
        ui_busy(ui);
    if (picture.text[0] && !art_size(picture.text).width)
        draw_piece(ui, place, place, picture.text, ui_px(ui, 4), 1);
    else
        draw_icon(ui, rect_inset(place, place.height / 4), "picture", COLOR_EDGE);
}

static void tick_and_name(Ui *ui, Rect foot, FolderEntry *entry, int index) {
    Phrase name = phrase("%s", entry->name);
    Look look = look_colored(look_small(ui), COLOR_TEXT);
    ui->caption = name.text;
    if (!entry->is_folder && checkbox(ui, rect_cut_left(&foot, ui_px(ui, TICK), 0),
                                      phrase("tick.%d", index).text, entry->chosen))
        toggle_chosen(entry);
    ui->caption = NULL;
    draw_excerpt(ui, foot, entry->is_folder ? look_aligned(look, ALIGN_CENTER) : look, name.text);
}

// Shows one entry, and returns whether it is to be opened.
static bool entry_card(Ui *ui, Browser *browser, Rect rect, int index) {
    FolderEntry *entry = &browser->folder.entries[index];
    Phrase name = phrase("%s", entry->name);
    int gap = ui_px(ui, 5);
    Rect foot = rect_cut_bottom(&rect, ui_px(ui, CAPTION + 4), 0);
    Response response = ui_widget(ui, &(Widget){.name = phrase("file.%d", index).text,
                                                .rect = rect,
                                                .text = name.text,
                                                .tooltip = name.text,
                                                .flags = WIDGET_MOUSE_ONLY,
                                                .pointer = POINTER_HAND});
    if (response.hovered)
        draw_box(ui, rect_union(rect, foot), gap,
                 response.held ? COLOR_CONTROL_PRESSED : COLOR_CONTROL);
    Rect place = rect_inset(rect, gap);
    if (entry->is_folder)
        draw_icon(ui, rect_inset(place, place.height / 6), "folder", COLOR_GOLD);
    else
        draw_thumbnail(ui, browser, place, index);
    tick_and_name(ui, foot, entry, index);
    if (index == browser->list.selected)
        ui_announce(ui, phrase(entry->chosen ? tr("%s, chosen") : "%s", name.text).text);

    bool ticks = response.fired && !entry->is_folder && ui->input.modifiers & MODIFIER_CONTROL;
    if (ticks)
        toggle_chosen(entry);
    return response.fired && !ticks;
}

static void entries(App *app, Browser *browser, Rect rect) {
    Ui *ui = app->ui;
    int room = rect.height - ui_px(ui, 9);
    int lines = int_max(1, room / ui_px(ui, LOW_CELL + CAPTION));
    Size cell = {ui_px(ui, CELL), int_max(1, room / lines)};
    ui->caption = tr("Files");
    List rows = list_grid(ui, rect, "browser.list", &browser->list, browser->folder.count, cell);
    ui->caption = NULL;
    int opened = -1;
    for (int i = rows.first; i < rows.end; i++)
        if (entry_card(ui, browser, list_row(&rows, i), i))
            opened = i;
    if (browser->folder.count == 0)
        empty_state(ui, rect, "browser.empty", "pictures/any.png",
                    tr("No pictures here. Go to another folder, or drop files on the window."));
    opened = opened >= 0 ? opened : take_list_keys(app, browser, &rows);
    if (opened >= 0) {
        ui_forget_clicked(ui);
        folder_entry_path(&browser->folder, opened, &browser->path);
        open_path(app, browser);
    }
}

static void choose_all(Folder *folder, bool chosen) {
    for (int i = 0; i < folder->count; i++)
        folder->entries[i].chosen = chosen && !folder->entries[i].is_folder;
}

static void foot(App *app, Browser *browser, Rect row) {
    Ui *ui = app->ui;
    Folder *folder = &browser->folder;
    int files = 0;
    int chosen = 0;
    for (int i = 0; i < folder->count; i++) {
        files += !folder->entries[i].is_folder;
        chosen += folder->entries[i].chosen;
    }
    Phrase words = phrase(tr("Open %d"), chosen);
    if (chosen && button(ui, rect_cut_right(&row, ui_px(ui, 140), ui_px(ui, 5)),
                         (ButtonSpec){"browser.open", words.text, .primary = true}))
        open_chosen(app, browser);
    ButtonSpec all = {.label = tr("Choose all"), .icon = "check", .disabled = !files};
    bool flips =
        command_button(ui, rect_cut_left(&row, button_width(ui, all), ui_px(ui, THEME_GAP)),
                       &common_commands[COMMON_BROWSER_ALL], all);
    if (flips)
        choose_all(folder, chosen < files);
    Phrase count = phrase(tr("Pictures: %d"), files);
    label(ui, row, "browser.status",
          look_colored(look_small(ui), browser->error.text[0] ? COLOR_GOLD : COLOR_TEXT_SOFT),
          browser->error.text[0] ? browser->error.text : count.text);
}

// After an error the dialog stays open.
static void notice_end_of_import(Browser *browser, const Importer *importer) {
    if (browser->waiting && !importer_is_busy(importer)) {
        browser->done = importer->failed == 0;
        browser->waiting = false;
    }
}

static void view(App *app, void *state, Rect area) {
    Ui *ui = app->ui;
    Browser *browser = state;
    Column rows = dialog_begin(ui, area, "open", tr(app_slot(app)->game->pictures->title), WIDTH);
    focus_start_at(ui, "browser.list");
    ui->takes_text = true;
    path_bar(app, browser, column_row(&rows, CONTROL));
    entries(app, browser, column_flex(&rows, LOW_CELL + 10, 3 * CELL_HEIGHT + 10));
    foot(app, browser, column_row(&rows, CONTROL));
    notice_end_of_import(browser, &app->arrivals.importer);
    bool undisturbed = browser->done && app->arrivals.acts == app->acts;
    if (dialog_end(&rows) || browser->done)
        app_close_overlay(app);
    if (undisturbed)
        app->arrivals.acts = app->acts;
}

static void release(void *state) {
    Browser *browser = state;
    thumbnails_free(&browser->thumbnails);
    folder_free(&browser->folder);
    buffer_free(&browser->typed);
    buffer_free(&browser->path);
}

static Image load_picture(void *state, const char *name, Size size) {
    return thumbnails_image(&((Browser *)state)->thumbnails, name, size);
}

void browser_show(App *app) {
    static const Overlay overlay = {"open", sizeof(Browser), view, .release = release,
                                    .load_picture = load_picture};
    Browser *browser = app_show(app, &overlay);
    settings_long_text(app->session.store, "folder", &browser->typed);
    folder_resolve(&browser->folder, buffer_text(&browser->typed), &browser->path);
    if (!go(browser, buffer_text(&browser->path)) && !go(browser, g_get_home_dir()))
        go(browser, "/");
}
