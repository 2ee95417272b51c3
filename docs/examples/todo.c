// A to-do list: a field that adds a task, a list with checkboxes, dragging to reorder, and a dialog
// that asks before it removes.
#include "toolkit/toolkit.h"

#include <string.h>

enum { TASK_LIMIT = 200 };

typedef struct {
    Phrase text;
    bool is_done;
} Task;

typedef struct {
    Task tasks[TASK_LIMIT];
    int count;
    Phrase typed;
    ListState list;
    Drag drag;
    bool is_asking; // whether to remove the task at `doomed`
    int doomed;
} Todo;

static Task take_out(Todo *todo, int at) {
    Task task = todo->tasks[at];
    todo->count -= 1;
    memmove(&todo->tasks[at], &todo->tasks[at + 1], (size_t)(todo->count - at) * sizeof task);
    return task;
}

static void put_in(Todo *todo, int at, Task task) {
    memmove(&todo->tasks[at + 1], &todo->tasks[at], (size_t)(todo->count - at) * sizeof task);
    todo->tasks[at] = task;
    todo->count += 1;
}

static void new_task_row(Ui *ui, Todo *todo, Rect row) {
    ButtonSpec add = {"todo.add", "Add", .primary = true,
                      .disabled = !todo->typed.text[0] || todo->count == TASK_LIMIT};
    Rect add_rect = rect_cut_right(&row, button_width(ui, add), ui_px(ui, THEME_GAP));
    focus_start_at(ui, "todo.new");
    FieldEvent typed = field(ui, row, (FieldSpec){"todo.new", .text = todo->typed.text});
    if (typed.changed)
        todo->typed = phrase("%s", typed.changed); // which cuts what is too long
    if (button(ui, add_rect, add) || (typed.entered && !add.disabled)) {
        put_in(todo, todo->count, (Task){.text = todo->typed});
        todo->typed = (Phrase){""};
        todo->list.first = todo->count; // the list stops at its end
    }
}

// Returns the place by which the task is dragged: its words.
static DragPlace task_row(Ui *ui, Todo *todo, int at, Rect row) {
    Task *task = &todo->tasks[at];
    int radius = ui_px(ui, THEME_RADIUS);
    bool is_lifted = todo->drag.mode != DRAG_NONE;
    if (is_lifted && todo->drag.target == at)
        draw_box(ui, row, radius, COLOR_CONTROL_HOVER);
    Rect tick = rect_cut_left(&row, row.height, 0);
    Rect cross = rect_cut_right(&row, row.height, 0);

    ui->caption = task->text.text;
    if (checkbox(ui, tick, phrase("task.%d.done", at).text, task->is_done))
        task->is_done = !task->is_done;
    ui->caption = NULL;

    Phrase name = phrase("task.%d", at);
    if (ui_widget(ui, &(Widget){name.text, row, .text = task->text.text}).focused)
        draw_focus(ui, row, radius);
    bool is_faint = task->is_done || (is_lifted && todo->drag.origin == at);
    draw_text(ui, row, look_colored(look_body(ui), is_faint ? COLOR_TEXT_DISABLED : COLOR_TEXT),
              task->text.text);

    if (button(ui, cross,
               (ButtonSpec){phrase("task.%d.remove", at).text, .icon = "close", .tooltip = "Remove",
                            .quiet = true})) {
        todo->is_asking = true;
        todo->doomed = at;
    }
    return (DragPlace){ui_id(name.text), row, .filled = true};
}

static void task_list(Ui *ui, Todo *todo, Rect rect) {
    Drag *drag = &todo->drag;
    DragPlace places[TASK_LIMIT] = {0}; // a row that is scrolled out of sight keeps the id 0
    List rows = list(ui, rect, "tasks", &todo->list, todo->count, ui_px(ui, THEME_BUTTON));
    for (int at = rows.first; at < rows.end; at++)
        places[at] = task_row(ui, todo, at, list_row(&rows, at));

    if (drag_update(ui, drag, places, todo->count) == DRAG_DROPPED && drag->target >= 0)
        put_in(todo, drag->target, take_out(todo, drag->origin));
    if (drag->mode != DRAG_NONE) {
        Rect note = rect_around(drag->point, rect.width / 2, ui_px(ui, THEME_ROW));
        draw_raised(ui, note);
        draw_text(ui, rect_inset(note, ui_px(ui, 4)), look_aligned(look_body(ui), ALIGN_CENTER),
                  todo->tasks[drag->origin].text.text);
    }
}

static void ask_to_remove(Ui *ui, Todo *todo) {
    Column rows = dialog_begin(ui, ui_window(ui), "ask", "Remove this task?", 300);
    column_text(&rows, "ask.task", look_body(ui), todo->tasks[todo->doomed].text.text);
    Rect row = column_row(&rows, THEME_BUTTON);
    int gap = ui_px(ui, THEME_GAP);
    bool keeps = button(ui, rect_column(row, 0, 2, gap), (ButtonSpec){"ask.keep", .label = "Keep"});
    bool removes = button(ui, rect_column(row, 1, 2, gap),
                          (ButtonSpec){"ask.remove", "Remove", .primary = true});
    if (removes)
        take_out(todo, todo->doomed);
    if (dialog_end(&rows) || keeps || removes)
        todo->is_asking = false;
}

static void view(Ui *ui, void *state) {
    Todo *todo = state;
    Rect area = panel(ui, ui_window(ui));
    new_task_row(ui, todo, rect_cut_top(&area, ui_px(ui, THEME_BUTTON), ui_px(ui, THEME_GAP)));
    task_list(ui, todo, area);
    if (todo->is_asking)
        ask_to_remove(ui, todo);
}

int main(int argc, char **argv) {
    static Todo todo;
    return toolkit_run((Program){.title = "To do", .view = view, .state = &todo}, argc, argv);
}
