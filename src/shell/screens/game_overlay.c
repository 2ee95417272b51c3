// The overlay that a game draws for itself.
#include "shell/screens/screens.h"

static void view(App *app, void *state, Rect area) {
    Scene scene = app_scene(app, app_slot(app));
    scene.area = area;
    scene.page = state;
    app_slot(app)->game->overlay->view(&scene);
    app_ask_all(app, &scene);
}

void game_overlay_show(App *app) {
    static Overlay overlays[GAME_LIMIT];
    overlays[app->current] =
        (Overlay){app_slot(app)->game->overlay->name, sizeof(int), .view = view};
    app_show(app, &overlays[app->current]);
}

bool game_overlay_is_open(const App *app) {
    for (int i = 0; i < app->depth; i++)
        if (app->overlays[i].overlay->view == view)
            return true;
    return false;
}
