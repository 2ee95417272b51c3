#include "toolkit/inspect.h"

#include "base/json.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { BACKLOG_LIMIT = 1 << 20 };

static void describe_widgets(const Ui *ui, Buffer *json) {
    const char *strings = buffer_text(&ui->table.strings);
    json_open_array(json, "widgets");
    for (int i = 0; i < ui->table.count; i++) {
        const WidgetEntry *entry = &ui->table.entries[i];
        Rect rect = entry->rect;
        json_open_object(json, NULL);
        json_text(json, "id", strings + entry->name);
        json_numbers(json, "rect", (int[]){rect.x, rect.y, rect.width, rect.height}, 4);
        json_text(json, "text", strings + entry->text);
        json_bool(json, "enabled", !(entry->flags & WIDGET_DISABLED));
        if (entry->flags & WIDGET_SELECTED)
            json_bool(json, "selected", true);
        json_close_object(json);
    }
    json_close_array(json);
    const WidgetEntry *focused = ui_find(&ui->table, focus_current(ui));
    json_text(json, "focus", focused ? strings + focused->name : NULL);
}

static void describe(const Ui *ui, const Program *program, unsigned long window, Buffer *json) {
    json_open_object(json, NULL);
    json_unsigned(json, "window", window);
    json_numbers(json, "size", (int[]){ui->size.width, ui->size.height}, 2);
    json_bool(json, "animating", ui->animating || ui->busy);
    json_bool(json, "dragging", ui->dragging);
    json_number(json, "truncated", ui->truncated);
    describe_widgets(ui, json);
    if (program->describe)
        program->describe(program->state, json);
    json_close_object(json);
    buffer_add_text(json, "\n");
}

// Drops what has been written and, if too much is waiting, all but the line that is under way.
static void trim_backlog(Inspector *inspector) {
    Buffer *backlog = &inspector->backlog;
    const char *rest = buffer_text(backlog) + inspector->written;
    size_t kept = backlog->size - inspector->written;
    if (kept > BACKLOG_LIMIT)
        kept = strcspn(rest, "\n") + 1;
    if (backlog->data)
        memmove(backlog->data, rest, kept);
    backlog->size = kept;
    inspector->written = 0;
}

bool inspector_describe(Inspector *inspector, const Ui *ui, const Program *program,
                        unsigned long window) {
    if (inspector->closed)
        return false;
    Buffer line = inspector->line;
    buffer_clear(&line);
    describe(ui, program, window, &line);
    inspector->line = inspector->last;
    inspector->last = line;
    if (strcmp(buffer_text(&line), buffer_text(&inspector->line)) == 0)
        return false;
    trim_backlog(inspector);
    buffer_add(&inspector->backlog, line.data, line.size);
    return true;
}

bool inspector_has_backlog(const Inspector *inspector) {
    return !inspector->closed && inspector->written < inspector->backlog.size;
}

// Standard output is shared with the parent, so it cannot be made non-blocking. But a pipe that
// polls as writable takes PIPE_BUF bytes without waiting.
void inspector_write(Inspector *inspector) {
    while (inspector_has_backlog(inspector) &&
           poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, 0) > 0) {
        size_t size = inspector->backlog.size - inspector->written;
        ssize_t done = write(STDOUT_FILENO, inspector->backlog.data + inspector->written,
                             size < PIPE_BUF ? size : PIPE_BUF);
        if (done < 0) {
            inspector->closed = errno != EINTR && errno != EAGAIN;
            return;
        }
        inspector->written += (size_t)done;
    }
}

void inspector_free(Inspector *inspector) {
    buffer_free(&inspector->line);
    buffer_free(&inspector->last);
    buffer_free(&inspector->backlog);
}
