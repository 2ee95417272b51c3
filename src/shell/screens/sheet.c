// The overlay that a game draws for itself.
#include "shell/screens/screens.h"

static void view(App *app, void *state, Rect area) {
    (void)state;
    Scene scene = app_scene(app, app_seat(app));
    scene.area = area;
    app_seat(app)->game->sheet->view(&scene);
    answer(app, &scene);
}

void sheet_show(App *app) {
    static Overlay sheets[GAME_LIMIT];
    sheets[app->current] = (Overlay){app_seat(app)->game->sheet->name, .view = view};
    app_show(app, &sheets[app->current]);
}
