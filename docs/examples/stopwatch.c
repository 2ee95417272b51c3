// A stopwatch with a list of laps: time, commands with their keys, a list, and a checkbox.
#include "toolkit/toolkit.h"

enum { LAP_LIMIT = 999 };

typedef struct {
    Micros started, counted; // the first is 0 while it stands
    Micros laps[LAP_LIMIT];
    int lap_count;
    bool is_exact;
    ListState list;
} Watch;

static const Command start = {"watch.start", "Start or stop", .keys = "S"};
static const Command lap = {"watch.lap", "Note a lap", .keys = "PageDown, Alt+L"};

static Micros reading(const Watch *watch, Micros now) {
    return watch->counted + (watch->started ? now - watch->started : 0);
}

static Phrase shown(const Watch *watch, Micros time) {
    return watch->is_exact ? phrase_hundredths(time) : phrase_duration(time);
}

static void buttons(Ui *ui, Watch *watch, Rect row) {
    int gap = ui_px(ui, THEME_GAP);
    ButtonSpec first = {.label = watch->started ? "Stop" : "Start", .primary = true};
    if (command_button(ui, rect_column(row, 0, 2, gap), &start, first)) {
        watch->counted = reading(watch, ui->now);
        watch->started = watch->started ? 0 : ui->now;
    }
    ButtonSpec second = {.label = "Lap", .disabled = watch->lap_count == LAP_LIMIT};
    if (command_button(ui, rect_column(row, 1, 2, gap), &lap, second))
        watch->laps[watch->lap_count++] = reading(watch, ui->now);
}

static void view(Ui *ui, void *state) {
    Watch *watch = state;
    Micros time = reading(watch, ui->now);
    Column rows = column_begin(ui, "watch", panel(ui, ui_window(ui)), THEME_GAP);
    label(ui, column_row(&rows, 60), "watch.time", look_aligned(look_heading(ui), ALIGN_CENTER),
          shown(watch, time).text);
    buttons(ui, watch, column_row(&rows, THEME_BUTTON));

    Rect row = column_row(&rows, THEME_ROW);
    ui->caption = "Hundredths";
    if (checkbox(ui, rect_cut_left(&row, row.height, 0), "watch.exact", watch->is_exact))
        watch->is_exact = !watch->is_exact;
    draw_text(ui, row, look_body(ui), ui->caption);
    ui->caption = NULL;

    List laps = list(ui, column_flex(&rows, 60, 400), "laps", &watch->list, watch->lap_count, 0);
    for (int i = laps.first; i < laps.end; i++)
        figure(ui, rect_inset(list_row(&laps, i), ui_px(ui, 4)), phrase("lap.%d", i).text,
               phrase("Lap %d", i + 1).text, shown(watch, watch->laps[i]).text);
    column_end(&rows);

    // Nothing runs the view unless it asks: at each frame, or when the next second is due.
    if (watch->started && watch->is_exact)
        ui_animate(ui);
    else if (watch->started)
        ui_wake_at(ui, ui->now + SECOND - time % SECOND);
}

int main(int argc, char **argv) {
    static Watch watch;
    return toolkit_run((Program){.title = "Stopwatch", .view = view, .state = &watch}, argc, argv);
}
