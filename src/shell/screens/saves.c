// The dialog that shows this save beside another, and lets the player go on in either.
#include "games/days.h"
#include "session/summary.h"
#include "shell/screens/screens.h"

#include <errno.h>
#include <stdlib.h>

enum { WIDTH = 540, LINE = 22, ROW_LEAST = 20, ROW = 26 };

// The job of opening the other save, which can take long if it has an older format.
typedef struct {
    const char *path;
    Store *store;
} Opening;

typedef struct {
    const char *path; // of the other save that is shown
    Worker worker;
    SaveSummary present, other;
    Trouble trouble; // why the other save cannot be read
} SavesPage;

static void open_store(void *job, const atomic_bool *cancelled) {
    (void)cancelled;
    Opening *opening = job;
    opening->store = store_open(opening->path, STORE_READ);
}

static void discard_opening(void *job) {
    Opening *opening = job;
    if (opening->store)
        store_close(opening->store, &(Error){""});
    free(opening);
}

static void turn_to(SavesPage *page, const char *path) {
    Opening *opening = memory_new(sizeof *opening);
    page->path = opening->path = path;
    page->trouble = (Trouble){0};
    worker_start(&page->worker, (JobKind){open_store, discard_opening}, opening);
}

static void collect_other(SavesPage *page) {
    Opening *opening = worker_collect(&page->worker);
    if (!opening)
        return;
    Session *other = memory_new(sizeof *other);
    session_load(other, opening->store);
    page->other = session_summary(other);
    page->trouble = store_trouble(other->store);
    if (store_is_missing(other->store))
        page->trouble = (Trouble){TROUBLE_SYSTEM, .number = ENOENT};
    session_close(other, &(Error){""});
    free(other);
    free(opening);
}

static Phrase last_played_in_words(int64_t seconds) {
    return seconds > 0 ? moment_in_words(seconds) : phrase("%s", tr("not yet"));
}

// Returns a third of a row: 0 has the captions, 1 this save and 2 the other.
static Rect third(const Column *rows, Rect row, int index) {
    Rect captions = rect_cut_left(&row, row.width * 3 / 10, 0);
    return index == 0 ? captions : rect_column(row, index - 1, 2, 3 * rows->gap);
}

// Shows one figure of each save. The larger is in bold, as that is what the other choice would
// leave behind.
static void compare(Column *rows, const SavesPage *page, const char *name, const char *caption,
                    const int64_t figures[2], Phrase (*word)(int64_t figure)) {
    static const char *const sides[] = {"this", "other"};
    Ui *ui = rows->ui;
    Rect row = column_flex(rows, ROW_LEAST, ROW);
    bool is_known = !page->worker.is_busy && !page->trouble.kind;
    draw_box(ui, rect_moved((Rect){row.x, row.y, row.width, ui_px(ui, 1)}, 0, -rows->gap / 2), 0,
             COLOR_EDGE);
    draw_text(ui, third(rows, row, 0), look_small(ui), caption);
    for (int side = 0; side < 2; side++) {
        bool is_larger = is_known && figures[side] > figures[1 - side];
        Phrase spoken = phrase_join(side ? tr("The other save") : tr("This save"), caption);
        ui->caption = spoken.text;
        label(ui, third(rows, row, 1 + side), phrase("saves.%s.%s", sides[side], name).text,
              look_aligned(is_larger ? look_strong(ui) : look_body(ui), ALIGN_CENTER),
              side == 0 || is_known ? word(figures[side]).text : "…");
        ui->caption = NULL;
    }
}

static Phrase count_in_words(int64_t count) {
    return phrase("%d", (int)count);
}

static void figures(Column *rows, const SavesPage *page) {
    const SaveSummary *a = &page->present;
    const SaveSummary *b = &page->other;
    compare(rows, page, "played", tr("Last played"), (int64_t[]){a->last_played, b->last_played},
            last_played_in_words);
    compare(rows, page, "finished", tr("Finished games"), (int64_t[]){a->finished, b->finished},
            count_in_words);
    compare(rows, page, "stars", tr("Stars"), (int64_t[]){a->stars, b->stars}, count_in_words);
    compare(rows, page, "unfinished", tr("Unfinished games"),
            (int64_t[]){a->unfinished, b->unfinished}, count_in_words);
    compare(rows, page, "pictures", tr("Pictures"), (int64_t[]){a->pictures, b->pictures},
            count_in_words);
}

// Where there are several other saves, their heading steps through them.
static void headings(Column *rows, SavesPage *page, const OtherSaves *others) {
    Ui *ui = rows->ui;
    Rect row = column_row(rows, THEME_ROW);
    Look look = look_aligned(look_strong(ui), ALIGN_CENTER);
    int index = 0;
    while (index + 1 < others->count && others->saves[index].path != page->path)
        index++;
    draw_text(ui, third(rows, row, 1), look, tr("This save"));
    if (others->count < 2) {
        draw_text(ui, third(rows, row, 2), look, tr("The other save"));
        return;
    }
    int step = stepper(ui, third(rows, row, 2), "saves.which",
                       phrase(tr("Other: %d of %d"), index + 1, others->count).text, index == 0,
                       index == others->count - 1);
    if (step)
        turn_to(page, others->saves[index + step].path);
}

static void view(App *app, void *state, Rect area) {
    Ui *ui = app->ui;
    SavesPage *page = state;
    collect_other(page);
    Column rows = dialog_begin(ui, area, "saves", tr("Which save do you want to play?"), WIDTH);
    Rect foot = column_pin(&rows, ui_px(ui, THEME_BUTTON));
    focus_start_at(ui, "saves.keep");
    headings(&rows, page, &app->rescue.found);
    figures(&rows, page);
    Phrase note =
        page->trouble.kind
            ? phrase(tr("The other save could not be opened: %s."),
                     trouble_cause(page->trouble).text)
            : phrase("%s", tr("Both are kept, and you can change your mind in Settings."));
    label_fitted(ui, column_row(&rows, 2 * LINE), "saves.note",
                 look_aligned(look_small(ui), ALIGN_CENTER), note.text);
    // Pictures that are on their way in would be split between the two saves.
    bool is_importing = importer_is_busy(&app->arrivals.importer);
    bool keeps =
        button(ui, third(&rows, foot, 1), (ButtonSpec){"saves.keep", .label = tr("Keep this one")});
    bool changes = button(
        ui, third(&rows, foot, 2),
        (ButtonSpec){"saves.other", tr("Play the other"),
                     .disabled = page->worker.is_busy || page->trouble.kind || is_importing});
    if (page->worker.is_busy)
        ui_busy(ui);
    const char *path = page->path;
    if (dialog_end(&rows) || keeps || changes)
        app_close_overlay(app);
    if (keeps || changes)
        app_choose_save(app, path, changes);
}

static void release(void *state) {
    worker_abandon(&((SavesPage *)state)->worker);
}

void saves_show(App *app, const char *path) {
    static const Overlay overlay = {"saves", sizeof(SavesPage), .view = view, .release = release};
    SavesPage *page = app_show(app, &overlay);
    page->present = session_summary(&app->session);
    turn_to(page, path);
}
