// The whole of Orchard with a new save and no display, for the tests that feed it input.
#pragma once

#include "../check.h"
#include "shell/program.h"

#include <unistd.h>

static App app;
static Ui ui;
static Program program;
static Phrase folder, path;

static int open_app(void **fixture) {
    (void)fixture;
    folder = phrase("/tmp/orchard-test-XXXXXX");
    path = phrase("%s/save.db", mkdtemp(folder.text));
    static Arguments arguments;
    arguments = (Arguments){.database = path.text, .mute = true, .language = LANGUAGE_ENGLISH};
    ui_init(&ui, typesetter_new());
    app_open(&app, &arguments, NULL, &ui);
    program = program_of(&app, &arguments);
    ui.pictures = (Pictures){.load = program.load_picture, .context = &app};
    ui.now = time_now();
    return 0;
}

static int close_app(void **fixture) {
    (void)fixture;
    bool saved = app_close(&app, &(Error){""});
    typesetter_free(ui.typesetter);
    ui_free(&ui);
    return !saved || unlink(path.text) || rmdir(folder.text);
}
