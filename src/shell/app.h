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
    const char *name; // public
    size_t state_size;
    void (*view)(App *app, void *state, Rect area);
    bool is_screen;  // to scripts
    bool hides_game; // it fills the window
    // The rest are optional.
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

// A message stays until it is dismissed or replaced; a plain one also goes with its game, and good
// news after a moment. It is worded when it is shown.
typedef enum {
    NOTICE_NONE,
    NOTICE_PLAIN,
    NOTICE_GOOD,
    NOTICE_STORE,
    NOTICE_IMPORT,
    NOTICE_LEFT_OUT
} NoticeKind;

typedef struct {
    NoticeKind kind;
    const char *plain; // translatable
    int count;         // of pictures that the last run left out
} Notice;

// The player's pictures on their way in.
typedef struct {
    Importer importer;
    int acts;        // the app's, when they were asked for
    Phrase widget;   // that they were dropped on
    int game, first; // whom they are for, and the first one's id
    bool offered;    // they came when the player had moved on
} Arrivals;

// When one of the notices took the words that it has.
typedef struct {
    uint64_t words; // their hash
    Micros since;
} NoticeAge;

enum { OVERLAY_LIMIT = 4, CUE_LIMIT = 16, NOTICE_ROW_COUNT = 3 };

struct App {
    Session session;
    Ui *ui; // borrowed
    Gallery gallery;
    Speaker *speaker;
    const char *cues[CUE_LIMIT]; // until their frame is out: opening the device would hold it up
    int cue_count;
    Preferences preferences;
    Launch launch; // until a game has been entered
    Arrivals arrivals;

    int current, picked; // games: on the field, and in the menu
    bool on_errand;      // the current game is being played for what another lacks,
    int sender;          // and that one
    Phrase errand;       // what is wanted, in words,
    int errand_turn;     // and the turn of the game that was started to earn it
    bool menu_open;
    OpenOverlay overlays[OVERLAY_LIMIT]; // only the last is shown
    int depth;
    Notice notice;
    NoticeAge notice_ages[NOTICE_ROW_COUNT];
    Rect notice_room; // each screen says, in each pass, where a notice hides nothing that it needs
    Ask asks[2 * ASK_LIMIT]; // until they are acted on
    int ask_count;
    Ask offer; // the current game's
    Rescue rescue;
    const char *listening_for; // the save whose second starts come to this window, or NULL
    int acts;                  // counts what the player does that a late picture must not interrupt
    bool has_shown_frame;
};

// The app must not be moved once it is open.
void app_open(App *app, const Arguments *arguments, Ui *ui);
bool app_close(App *app, Error *error); // as store_close

GameSlot *app_slot(App *app);                   // the current one
const OpenOverlay *app_overlay(const App *app); // the one shown, or NULL
bool app_is_covered(const App *app);            // by the menu or an overlay
void app_read_clock(App *app, Micros now);

// The scene of a slot, with nothing laid out yet.
Scene app_scene(App *app, const GameSlot *slot);

// What a screen wants done once it has been described.
void app_ask(App *app, Ask ask);
void app_ask_all(App *app, const Scene *scene);

// Returns the overlay's state, for its opener to fill in.
void *app_show(App *app, const Overlay *overlay);
void app_close_overlay(App *app);
void app_show_menu(App *app);

void app_enter(App *app, int game);
void app_continue_or_start(App *app, int game);
void app_new_game(App *app, int game);
// Starts a new game of the current one, with this option set. A level opens where it was left.
void app_deal(App *app, int option, int value);

void app_open_day(App *app, int game, int date);

// Goes on with one of that game's kept games.
void app_take_up(App *app, int game, int turn);

// Follows up a move of the current game.
void app_follow(App *app, Outcome outcome);
void app_sound(App *app, const char *cue);
void app_play_cues(App *app);
void app_tell(App *app, const char *translatable);
void app_tell_good_news(App *app, const char *translatable);
Passage app_word_left_out(int pictures);
void app_withdraw(App *app, NoticeKind kind); // the message, if it is of that kind

// Makes the tick that is due. True if there was one.
bool app_tick(App *app, Micros now);
