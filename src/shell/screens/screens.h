// The shell's own views. Each describes one part of the frame and acts on what the player did
// there.
#pragma once

#include "games/common.h"
#include "shell/app.h"

// layers.c: the whole view. Its state is the App.
void orchard_view(Ui *ui, void *state);

// actions.c: does what has been asked for, between one layer and the next. No screen calls it.
void act(App *app);
void take_command_keys(App *app);

// requests.c. Starts the game that the arguments name, and begins to read their pictures.
void request_follow(App *app, const Arguments *arguments);
void request_take_message(App *app, Bytes message);   // from a second start
bool request_take_pasted(App *app, const char *text); // false if it has no shared line
Phrase request_address(const char *save);             // at which that save's holder listens

// arrivals.c. Starts reading pictures for the game that is on the screen, or else for the album.
void arrivals_add(App *app, const char *path, const char *widget);
void arrivals_take_picture(App *app, Bytes content, const char *widget);
void arrivals_take_drop(App *app, const char *uri_list, const char *widget);
bool arrivals_collect(App *app); // true if anything has changed
void arrivals_receive(App *app, const Import *import);
void arrivals_word(App *app, Buffer *text);

// The places at the bar's two ends. The second is for Exit, where there are no tools.
typedef struct {
    Rect menu, exit;
} BarEnds;

BarEnds bar(App *app, Rect *area, bool with_tools); // cuts itself off the top
// Options and Records, at the right end of `strip`. An ending is modal, so it names them itself.
void bar_tools_at_ending(App *app, Rect strip);

void bar_menu_button(App *app, Rect rect, const char *name);
void common_button(App *app, Rect rect, int command, ButtonSpec spec);
void menu(App *app, Rect area);

enum { CHARTED_GAMES = 100 };
void solves_list(Ui *ui, Rect area, const Scoring *scoring, const FinishedList *all,
                 ListState *state);
void solves_write(Buffer *text, const Scoring *scoring, const FinishedList *all);
void solves_chart(Ui *ui, Rect rect, const FinishedList *latest, bool by_time);

void landscape(Ui *ui, Rect ground); // the sky takes the rest of the window
void ending(App *app, Rect room, BarEnds ends);

// The last four weeks of a game with a streak, on a card. Returns whether that was pressed.
bool calendar_glance(App *app, int game, Rect rect);

extern const Overlay notice_list;
void notices(App *app); // in its `notice_room`
void notices_text(App *app, Buffer *text);

// Each opens an overlay.
void earlier_show(App *app); // for the game that is picked on the menu
void calendar_show(App *app, int game);
void help_show(App *app);
void options_show(App *app);
void settings_show(App *app);
void game_overlay_show(App *app);
bool game_overlay_is_open(const App *app); // whether or not another lies over it
void item_editor_show(App *app, int item);
void browser_show(App *app);
void records_show(App *app, int game);

// The scene is that of the game to replay. Its transcript is copied.
void replay_show(App *app, const Game *game, const Scene *scene);
