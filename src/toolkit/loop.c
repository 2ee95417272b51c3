// The one event loop. Each turn it
//   1. runs the view on every waiting event, one at a time;
//   2. lets time act: the program's clocks, animations, and jobs that other threads have finished;
//   3. paints what has changed;
//   4. sleeps until an event, a wake-up or the earliest deadline; with no deadline, for ever.
#include "toolkit/toolkit.h"

#include "base/language.h"
#include "base/wake.h"
#include "toolkit/access/access.h"
#include "toolkit/gfx/canvas.h"
#include "toolkit/inspect.h"
#include "toolkit/ui/internals.h"
#include "toolkit/x11/window.h"

#include <errno.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// A flood of events still lets a frame through this often.
#define EVENT_BUDGET (20 * MILLISECOND)

// A resize is taken to be over when it has rested this long.
#define RESIZE_REST (150 * MILLISECOND)

struct Toolkit {
    Program program;
    Ui ui;
    AppWindow *window;
    Canvas *canvas;
    Inspector inspector;
    int wake_descriptor;
    Size first_size;
    Size plain_size; // the last at which the window rested without being stretched
    Micros resize_ends;
    bool view_is_current; // the view has run in this turn, since the last resize
    bool exposed, disconnected;
};

static atomic_bool signalled;

static void note_signal(int number) {
    (void)number;
    signalled = true;
    wake_loop();
}

static void take_signals(void) {
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN); // a closed pipe is to be an error, not a death
}

Toolkit *toolkit_open(Error *error) {
    Toolkit *toolkit = memory_new(sizeof *toolkit);
    memory_keep_freed();
    setlocale(LC_CTYPE, "");
    toolkit->wake_descriptor = wake_open();
    take_signals();
    ui_init(&toolkit->ui, typesetter_new()); // first, since the fonts take longest
    toolkit->window = window_connect(error);
    if (toolkit->window)
        return toolkit;
    toolkit_close(toolkit);
    return NULL;
}

void toolkit_close(Toolkit *toolkit) {
    typesetter_free(toolkit->ui.typesetter);
    ui_free(&toolkit->ui);
    if (toolkit->window)
        window_free(toolkit->window);
    free(toolkit);
}

Ui *toolkit_ui(Toolkit *toolkit) {
    return &toolkit->ui;
}

static void run_view(Toolkit *toolkit, const Input *input) {
    Ui *ui = &toolkit->ui;
    ui->now = time_now();
    ui->size = window_size(toolkit->window);
    ui_note_reader(ui, access_has_reader());
    passes_run(ui, toolkit->program.view, toolkit->program.state, input);
    window_set_typing(toolkit->window, ui->takes_text);
    ui->copy_failed = ui->copied.size && !window_copy(toolkit->window, ui->copied.data);
    buffer_clear(&ui->copied);
    if (ui->copy_failed) // the view may have said that it had copied
        passes_run(ui, toolkit->program.view, toolkit->program.state, NULL);
    ui->copy_failed = false;
    if (ui->selected.size)
        window_select(toolkit->window, ui->selected.data);
    buffer_clear(&ui->selected);
    toolkit->view_is_current = true;
}

static bool is_same_size(Size a, Size b) {
    return a.width == b.width && a.height == b.height;
}

static void take_input(Toolkit *toolkit, const Input *input) {
    if (!is_same_size(window_size(toolkit->window), toolkit->ui.size))
        run_view(toolkit, NULL);
    run_view(toolkit, input);
}

static void follow_desktop(Toolkit *toolkit) {
    Ui *ui = &toolkit->ui;
    DesktopStyle style = window_desktop_style(toolkit->window);
    ui->scale = toolkit->program.scale > 0 ? toolkit->program.scale : style.scale;
    if (style.motion != ui->desktop_motion)
        ui->motion = ui->desktop_motion = style.motion;
}

static void take_event(Toolkit *toolkit, const Event *event) {
    switch (event->kind) {
    case EVENT_NONE:
        break;
    case EVENT_INPUT:
        if (!access_takes_key(&event->raw))
            take_input(toolkit, &event->input);
        break;
    case EVENT_EXPOSE:
        canvas_expose(toolkit->canvas, event->rect);
        toolkit->exposed = true;
        break;
    case EVENT_RESIZE: // a storm of resizes is laid out once
        toolkit->view_is_current = false;
        if (toolkit->exposed) // a resize before the first exposure is the window manager's placing
            toolkit->resize_ends = time_now() + RESIZE_REST;
        break;
    case EVENT_STYLE:
        follow_desktop(toolkit);
        run_view(toolkit, NULL);
        break;
    case EVENT_SHOWN:
    case EVENT_HIDDEN:
        toolkit->ui.hidden = event->kind == EVENT_HIDDEN;
        take_input(toolkit, &event->input);
        break;
    case EVENT_CLOSE:
    case EVENT_DISCONNECTED:
        toolkit->disconnected = event->kind == EVENT_DISCONNECTED;
        toolkit->ui.wants_quit = true;
        break;
    }
}

static void take_events(Toolkit *toolkit) {
    Micros until = time_now() + EVENT_BUDGET;
    while (!toolkit->ui.wants_quit && time_now() < until && window_has_event(toolkit->window)) {
        Event event = window_next_event(toolkit->window);
        take_event(toolkit, &event);
    }
}

// A screen reader's click is made as the mouse would make it, and is never half of a double one.
// But the pointer has not moved, so keys go on acting on the focus.
static void click_for_reader(Toolkit *toolkit, Rect rect) {
    Input input = {.kind = INPUT_PRESS, .point = rect_center(rect), .button = BUTTON_LEFT};
    toolkit->ui.own->click = (Click){0};
    window_renew_time(toolkit->window);
    take_input(toolkit, &input);
    input.kind = INPUT_RELEASE;
    take_input(toolkit, &input);
    toolkit->ui.focus_shown = true;
    run_view(toolkit, NULL);
}

static void take_reader_actions(Toolkit *toolkit) {
    for (ReaderAction action = access_take_action(); action.widget; action = access_take_action()) {
        const WidgetEntry *entry = ui_find(&toolkit->ui.table, action.widget);
        if (entry)
            click_for_reader(toolkit, entry->rect);
        if (entry && action.text) {
            take_input(toolkit, &(Input){INPUT_KEY, MODIFIER_CONTROL, .key = 'a'});
            take_input(toolkit, &(Input){INPUT_KEY, .key = KEY_BACKSPACE});
            take_input(toolkit, &(Input){INPUT_KEY, .pasted = action.text});
        }
        free(action.text);
    }
}

static void present(Toolkit *toolkit) {
    Ui *ui = &toolkit->ui;
    if (ui->wants_full_screen_toggle)
        window_toggle_full_screen(toolkit->window);
    ui->wants_full_screen_toggle = false;
    window_set_title(toolkit->window, ui->title.text);

    canvas_hurry(toolkit->canvas, time_now() < toolkit->resize_ends);
    int64_t painted = canvas_paint(toolkit->canvas, ui->size, &ui->list);
    if (canvas_is_rough(toolkit->canvas)) {
        ui_busy(ui);
        ui_wake_at(ui, toolkit->resize_ends);
    }
    canvas_show(toolkit->canvas);
    window_flush(toolkit->window);
    // A whole new screen has probably had pictures decoded for it.
    if (painted >= rect_area(ui_window(ui)))
        memory_give_back();
    window_set_pointer(toolkit->window, ui_pointer_shape(ui));
}

static void report(Toolkit *toolkit) {
    window_listen(toolkit->window, toolkit->ui.address.text);
    // Until the window has been exposed, nothing that was drawn can be seen.
    if (toolkit->exposed && inspector_describe(&toolkit->inspector, &toolkit->ui, &toolkit->program,
                                               window_id(toolkit->window)))
        window_sync(toolkit->window);
    inspector_write(&toolkit->inspector);
    if (access_is_on())
        access_publish(&toolkit->ui, window_origin(toolkit->window),
                       window_has_keyboard(toolkit->window));
    if (!toolkit->ui.holds_senders)
        window_release_senders(toolkit->window);
    window_answer_ping(toolkit->window);
}

static void turn(Toolkit *toolkit) {
    const Program *program = &toolkit->program;
    toolkit->view_is_current = false;
    if (!window_is_stretched(toolkit->window) && time_now() >= toolkit->resize_ends)
        toolkit->plain_size = window_size(toolkit->window);
    take_events(toolkit);
    take_reader_actions(toolkit);
    if (toolkit->ui.wants_quit)
        return;
    bool updated = program->update && program->update(program->state);
    if (updated || !toolkit->view_is_current)
        run_view(toolkit, NULL);
    present(toolkit);
    if (program->after_frame && program->after_frame(program->state)) {
        run_view(toolkit, NULL);
        present(toolkit);
    }
    report(toolkit);
}

static void sleep_until_needed(Toolkit *toolkit) {
    if (window_has_event(toolkit->window))
        return;
    struct pollfd sources[] = {
        {.fd = toolkit->wake_descriptor, .events = POLLIN},
        {.fd = window_descriptor(toolkit->window), .events = POLLIN},
        {.fd = inspector_has_backlog(&toolkit->inspector) ? STDOUT_FILENO : -1, .events = POLLOUT}};
    Micros deadline = window_deadline(toolkit->window);
    if (!toolkit->ui.hidden)
        deadline = time_earlier(deadline, toolkit->ui.deadline);
    Micros left = deadline - time_earlier(deadline, time_now());
    struct timespec timeout = {(time_t)(left / SECOND), (long)(left % SECOND * 1000)};
    ppoll(sources, COUNT(sources), deadline == NEVER ? NULL : &timeout, NULL);
    if (sources[0].revents)
        wake_clear();
}

static void show_window(Toolkit *toolkit) {
    const Program *program = &toolkit->program;
    Ui *ui = &toolkit->ui;
    Size size = program->size;
    follow_desktop(toolkit);
    ui->title = phrase("%s", program->title);
    ui->pictures = (Pictures){.load = program->load_picture, .context = program->state};
    window_show(toolkit->window, &(WindowSpec){.size = {int_round(size.width * ui->scale),
                                                        int_round(size.height * ui->scale)},
                                               .geometry = program->geometry,
                                               .name = program->name,
                                               .title = program->title,
                                               .full_screen = program->full_screen,
                                               .maximized = program->maximized});
    toolkit->first_size = window_size(toolkit->window);
}

// A view measures text, so it must wait for the fonts. Pictures need not.
static void prepare_first_pictures(Toolkit *toolkit) {
    const Program *program = &toolkit->program;
    NamedPicture pictures[FIRST_PICTURE_LIMIT];
    toolkit->ui.size = window_size(toolkit->window);
    ui_settle_unit(&toolkit->ui);
    int count = program->first_pictures(&toolkit->ui, program->state, pictures);
    for (int i = 0; i < count; i++)
        canvas_prepare(toolkit->canvas, &pictures[i]);
}

static Program with_defaults(Program program) {
    program.name = program.name ? program.name : program_invocation_short_name;
    program.title = program.title ? program.title : program.name;
    program.size.width = program.size.width ? program.size.width : THEME_WINDOW_WIDTH;
    program.size.height = program.size.height ? program.size.height : THEME_WINDOW_HEIGHT;
    return program;
}

bool toolkit_loop(Toolkit *toolkit, const Program *given, Error *error) {
    Ui *ui = &toolkit->ui;
    toolkit->program = with_defaults(*given);
    const Program *program = &toolkit->program;
    toolkit->inspector.closed = !program->inspect;
    show_window(toolkit);
    toolkit->canvas = canvas_new(window_surface(toolkit->window), ui->typesetter, &ui->pictures);
    if (program->first_pictures)
        prepare_first_pictures(toolkit);
    turn(toolkit);

    // The icon and accessibility can wait until the first frame is out.
    if (program->icon)
        window_set_icon(toolkit->window, &ui->pictures, program->icon);
    access_start(program->name, window_has_accessibility_bus(toolkit->window));
    memory_give_back();

    while (!ui->wants_quit && !signalled) {
        sleep_until_needed(toolkit);
        turn(toolkit);
    }
    window_hide(toolkit->window);
    window_hand_over_clipboard(toolkit->window);
    inspector_free(&toolkit->inspector);
    canvas_free(toolkit->canvas);
    if (toolkit->disconnected)
        return error_set(error, "%s", tr("the connection to the X display was lost"));
    return true;
}

Size toolkit_chosen_size(const Toolkit *toolkit) {
    Size size =
        window_is_stretched(toolkit->window) ? toolkit->plain_size : window_size(toolkit->window);
    if (toolkit->program.geometry || is_same_size(size, toolkit->first_size))
        return (Size){0};
    return (Size){int_round(size.width / toolkit->ui.scale),
                  int_round(size.height / toolkit->ui.scale)};
}

bool toolkit_is_full_screen(const Toolkit *toolkit) {
    return window_is_full_screen(toolkit->window);
}

bool toolkit_is_maximized(const Toolkit *toolkit) {
    return window_is_maximized(toolkit->window);
}

bool toolkit_has_listener(Toolkit *toolkit, const char *address) {
    return window_has_listener(toolkit->window, address);
}

bool toolkit_send(Toolkit *toolkit, const char *address, Bytes message, Micros patience) {
    return window_send(toolkit->window, address, message, patience);
}

MailState toolkit_wait_for_receiver(Toolkit *toolkit) {
    MailState state = MAIL_HELD;
    while (state == MAIL_HELD && !signalled)
        state = window_mail_state(toolkit->window);
    return state;
}

bool toolkit_geometry_is_valid(const char *geometry) {
    return window_geometry_is_valid(geometry);
}

int toolkit_run(Program program, int argc, char **argv) {
    program = with_defaults(program);
    error_name_program(program.name);
    program.inspect = argc == 2 && strcmp(argv[1], "--inspect") == 0;
    if (argc > 1 && !program.inspect) {
        fprintf(stderr, "%s %s [--inspect]\n", tr("Usage:"), program.name);
        return EXIT_USAGE;
    }
    Error error;
    Toolkit *toolkit = toolkit_open(&error);
    bool ended_well = toolkit && toolkit_loop(toolkit, &program, &error);
    if (toolkit)
        toolkit_close(toolkit);
    if (!ended_well)
        error_print(&error);
    return ended_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
