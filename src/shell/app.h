// The whole running program apart from its window: the session, the toolkit, the sound, and which
// screen is up. The functions here are what buttons and keys do.
#pragma once

#include "audio/speaker.h"
#include "games/scene.h"
#include "shell/arguments.h"
#include "shell/folder.h"
#include "shell/import.h"
#include "shell/replay.h"
#include "shell/session.h"
#include "ui/list.h"

// At most one lies over the game or the menu.
typedef enum {
    OVERLAY_NONE,
    OVERLAY_HELP,
    OVERLAY_OPTIONS,
    OVERLAY_SETTINGS,
    OVERLAY_RECORDS,
    OVERLAY_REPLAY,
    OVERLAY_OPEN,
    OVERLAY_ITEM,
    OVERLAY_COUNT
} Overlay;

typedef struct {
    Language language;
    int volume; // percent
    bool muted, motion;
} Preferences;

// A message that stays until it is dismissed or replaced.
typedef struct {
    Error message;
    Ask offer; // its button, if it has a label
} Notice;

typedef struct {
    int game;
    Phrase mode;
    RecordTable table;
} RecordsPage;

typedef struct {
    Session session;
    Gallery *gallery;
    Ui ui;
    Speaker *speaker;
    Worker *importer;
    Preferences preferences;
    Launch launch; // until it has been used

    int current, picked; // games: on the field, and in the menu
    bool menu_open;
    Overlay overlay;
    Notice notice;
    bool importing;
    bool hidden; // the window is unmapped
    bool wants_full_screen_toggle, wants_quit;

    // The overlays' own state.
    ListState list;
    RecordsPage records;
    Replay replay;
    Folder folder;
    int edited_item;
} App;

// The app must not be moved once it is open. The typesetter is borrowed.
void app_open(App *app, const Arguments *arguments, Typesetter *typesetter);
bool app_close(App *app, Error *error); // as store_close

Play *app_play(App *app);            // the current one
bool app_is_covered(const App *app); // by the menu or an overlay
bool app_is_attended(const App *app);

// The scene of a play, with nothing laid out yet; and doing what its view asked.
Scene app_scene(App *app, const Play *play);
void app_answer(App *app, const Scene *scene);

void app_show_menu(App *app);
void app_show(App *app, Overlay overlay);
void app_enter(App *app, int game);
void app_new_game(App *app, int game);
void app_daily_game(App *app, int game);

// Plays the outcome's cue.
void app_sound(App *app, Outcome outcome);

// Starts reading a picture for the game that is on the screen, or else for the one that takes
// pictures by default. `path` may be NULL for a drop that was not a file.
void app_import(App *app, const char *path, const char *widget);
void app_receive(App *app, const Import *import);

// Takes in a tick, a replay's move and a finished import. True if there was any.
bool app_advance(App *app, Micros now);
Micros app_deadline(App *app);
