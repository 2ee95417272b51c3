// The state of the running program: the session, the sound, and which screen is up.
#pragma once

#include "audio/speaker.h"
#include "base/language.h"
#include "media/import.h"
#include "session/removals.h"
#include "session/session.h"
#include "session/starts.h"
#include "shell/arguments.h"
#include "shell/gallery.h"
#include "store/rescue.h"

typedef struct App App;

// Something that lies over the game or the menu. Its state is its own, and starts zeroed.
typedef struct {
    const char *name; // scripts see it as `overlay`
    size_t state_size;
    void (*view)(App *app, void *state, Rect area);
    bool is_screen;  // scripts also see its name as `screen`
    bool hides_game; // it fills the window
    // The members from here on are optional.
    void (*release)(void *state);
    void (*describe)(App *app, void *state, Buffer *json);
    LoadPicture *load_picture;
} Overlay;

typedef struct {
    const Overlay *overlay;
    void *state;
} OpenOverlay;

enum { MOTION_OFF, MOTION_ON, MOTION_AS_DESKTOP };

typedef struct {
    Language language;
    int volume; // percent
    bool muted;
    int motion;
} Preferences;

// The kinds of message. One stays until it is dismissed or replaced, but a plain one also goes with
// its game, and good news after a moment. A message is worded when it is shown.
typedef enum {
    NOTICE_NONE,
    NOTICE_PLAIN,
    NOTICE_GOOD,
    NOTICE_STORE,
    NOTICE_IMPORT,
    NOTICE_LEFT_OUT, // the last run was closed while pictures were being added
    NOTICE_CODE,     // a pasted code was refused
    NOTICE_VERDICT,  // a friend's result has come for a day that is finished already
    NOTICE_NO_ROOM,  // Undo could not bring removed pictures back
} NoticeKind;

typedef struct {
    NoticeKind kind;
    const char *plain;   // translatable
    int count;           // how many pictures it is about
    CodeVerdict verdict; // `verdict` and `date` are those of the code
    int date;
} Notice;

// The player's pictures on their way in.
typedef struct {
    Importer importer;
    int acts;        // App.acts when the pictures were asked for
    Phrase widget;   // the widget that they were dropped on
    int game, first; // the game that they are for, and the first picture's id
    bool offered;    // they came after the player had moved on, and are on offer
} Arrivals;

// When one of the notices took the words that it has.
typedef struct {
    uint64_t words; // a hash of the words
    Micros since;
} NoticeAge;

enum { OVERLAY_LIMIT = 4, CUE_LIMIT = 16, NOTICE_ROW_COUNT = 3 };

struct App {
    Session session;
    Ui *ui; // `ui`, `arguments` and `first_picture` are borrowed
    const Arguments *arguments;
    const Import *first_picture; // the command line's one picture if it has been read, or NULL
    bool is_waiting; // another Orchard holds the save, so the command line is yet to be followed
    Gallery gallery;
    Speaker *speaker;

    // Sounds wait here until their frame is out, since opening the device would hold it up.
    const char *cues[CUE_LIMIT];

    int cue_count;
    Preferences preferences;
    Launch launch; // what the command line asked for, until a game has been entered
    Arrivals arrivals;

    // Indices in `games`: the game on the screen, and the one picked on the menu.
    int current, picked;

    bool on_errand; // the current game is being played to earn what another lacks
    int sender;     // the game that lacks it
    Phrase errand;  // what that game wants, in words
    int errand_try; // the id of the game that was started to earn it
    bool menu_open;
    OpenOverlay overlays[OVERLAY_LIMIT]; // only the last is shown
    int depth;
    Notice notice;
    NoticeAge notice_ages[NOTICE_ROW_COUNT];
    Rect notice_room; // each screen says, in each pass, where a notice hides nothing that it needs
    Ask asks[2 * ASK_LIMIT]; // what the screens have asked for, until it is acted on
    int ask_count;
    Ask offer; // the current game's ASK_OFFER, while it is shown
    Rescue rescue;
    const char *listening_for; // the save whose second starts come to this window, or NULL
    int acts;                  // counts what the player does that a late picture must not interrupt
    bool has_shown_frame;
};

// The app must not be moved once it is open.
void app_open(App *app, const Arguments *arguments, const Import *picture, Ui *ui);

// Opens the save again, in an app that `is_waiting`.
void app_reload(App *app, StoreMode mode);

// Changes to the save at `path`, which lies beside this one, or keeps this one.
void app_choose_save(App *app, const char *path, bool takes_it);

// Saves and frees everything. Returns false, with a message, if the last writes failed.
bool app_close(App *app, Error *error);

GameSlot *app_slot(App *app);                   // the current game's slot
const OpenOverlay *app_overlay(const App *app); // the overlay that is shown, or NULL

// Whether the menu or an overlay lies over the game.
bool app_is_covered(const App *app);

void app_read_clock(App *app, Micros now);

// The scene of a slot, with nothing laid out yet.
Scene app_scene(App *app, const GameSlot *slot);

// These queue what a screen wants done. It is acted on once the screen has been described.
void app_ask(App *app, Ask ask);
void app_ask_all(App *app, const Scene *scene);

// Opens an overlay, and returns its state for the opener to fill in.
void *app_show(App *app, const Overlay *overlay);
void app_close_overlay(App *app);
void app_show_menu(App *app);

void app_enter(App *app, int game);
void app_continue_or_start(App *app, int game);
void app_new_game(App *app, int game);
// Starts a new game in the current slot, with this option set. A level opens where it was left,
// unless it is wanted `afresh`.
void app_deal(App *app, int option, int value, bool afresh);

void app_open_day(App *app, int game, int date);

// Goes on with one of that game's kept games.
void app_take_up(App *app, int game, int try_id);

// Follows up a move of the current game.
void app_follow(App *app, Outcome outcome);
void app_sound(App *app, const char *cue);
void app_play_cues(App *app);
void app_tell(App *app, const char *translatable);
void app_tell_good_news(App *app, const char *translatable);
Passage app_word_left_out(int pictures);

// Removes the message, if it is of that kind.
void app_withdraw(App *app, NoticeKind kind);

// Makes the tick that is due. True if there was one.
bool app_tick(App *app, Micros now);
