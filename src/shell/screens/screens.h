// The shell's own views. Each describes one part of the frame and acts on what the player did
// there.
#pragma once

#include "games/common.h"
#include "shell/app.h"

// layers.c has the whole view, whose state is the App.
void orchard_view(Ui *ui, void *state);
int orchard_first_pictures(const Ui *ui, void *state, NamedPicture *pictures);

// actions.c does what has been asked for. layers.c calls it between one layer and the next, and no
// other screen does.
void act(App *app);
void take_command_keys(App *app);

// requests.c starts the game that the arguments name, and begins to read their pictures.
void request_follow(App *app, const Arguments *arguments);

// Follows the command line that the app was opened with.
void request_follow_first(App *app);

// Follows the command line of a second start.
void request_take_message(App *app, Bytes message);

// Opens the game of a code, or says why it cannot. Returns false if the text has no code.
bool request_take_pasted(App *app, const char *text);

// Returns the address at which the holder of that save listens.
Phrase request_address(const char *save);

// waiting.c takes the place of all other screens while the app `is_waiting`.
void waiting_view(App *app);
bool waiting_update(App *app); // true if the save has been loaded again

// arrivals.c starts reading pictures for the game that is on the screen, or else for the album.
void arrivals_add(App *app, const char *path, const char *widget);
void arrivals_take_picture(App *app, Bytes content, const char *widget);
void arrivals_take_drop(App *app, const char *uri_list, const char *widget);
bool arrivals_collect(App *app); // true if anything has changed
void arrivals_receive(App *app, const Import *import);
void arrivals_word(App *app, Buffer *text);

// The places at the bar's two ends, for an ending to put its own buttons in.
typedef struct {
    Rect menu, exit;
} BarEnds;

Rect bar_cut(const Ui *ui, Rect *area); // cuts the bar's row off the top of `*area`

// Shows the bar, which it cuts off the top of `*area`.
BarEnds bar(App *app, Rect *area, bool with_tools);
// Shows Options and Records at the right end of `strip`. An ending is modal, so it must name them
// itself.
void bar_tools_at_ending(App *app, Rect strip);

void bar_menu_button(App *app, Rect rect, const char *name);
void common_button(App *app, Rect rect, int command, ButtonSpec spec);
void menu(App *app, Rect area);
int menu_pictures(const Ui *ui, Rect area, NamedPicture *pictures); // one for each game

enum { CHARTED_GAMES = 100 };
void solves_list(Ui *ui, Rect area, const Scoring *scoring, const PastGames *all, ListState *state);
void solves_write(Buffer *text, const Scoring *scoring, const PastGames *all);
void solves_chart(Ui *ui, Rect rect, const PastGames *latest, bool by_time);

// Draws the menu's hills in `ground`, and the sky in the rest of the window.
void landscape(Ui *ui, Rect ground);

// day_ending.c fits an ending's words to a day, and shows the rows that only a day's ending has.
void day_ending_words(const Scene *scene, EndDialog *words);
void day_ending_rows(const Scene *scene, Column *rows);

void ending(App *app, Rect room, BarEnds ends);

// Shows the last four weeks of a game's days on a card. Returns whether that was pressed.
bool calendar_glance(App *app, int game, Rect rect);

extern const Overlay notice_list;

// Shows the newest notice in the app's `notice_room`.
void notices(App *app);

void notices_text(App *app, Buffer *text);

// Names the slot's game in a few words, as "Level 40", "Today’s puzzle" or "4×4".
Phrase earlier_title(const GameSlot *slot);

// Each _show function opens an overlay.
void earlier_show(App *app); // for the game that is picked on the menu
void calendar_show(App *app, int game);
void help_show(App *app);
void options_show(App *app);
void settings_show(App *app);
void saves_show(App *app, const char *path); // beside the other save at `path`
void game_overlay_show(App *app);

// Whether the game's own overlay is open, even under another.
bool game_overlay_is_open(const App *app);

void item_editor_show(App *app, int item);
void browser_show(App *app);
void records_show(App *app, int game);

// Opens a replay of the game in `scene`, whose transcript is copied.
void replay_show(App *app, const Game *game, const Scene *scene);
