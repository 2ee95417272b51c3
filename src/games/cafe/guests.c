// The guests behind the Café's counter: where they stand, how they arrive, and how a dish flies to
// the one who is served.
#include "games/cafe/view.h"

#include "base/language.h"

#include <math.h>

enum { AWNING = 20, STRIPE = 40, COUNTER = 14, FLIGHT_MS = 380, HOP_MS = 260, CHEER_MS = 1100 };

static const char *const animals[] = {"bear", "fox", "rabbit", "cat",
                                      "frog", "owl", "pig",    "hedgehog"};

GuestLayout guests_lay_out(const Scene *scene, Rect *area) {
    const Ui *ui = scene->ui;
    int count = ((const Cafe *)scene->state)->guest_count;
    int gap = ui_px(ui, THEME_GAP);
    bool tall = ui->size.height > ui->size.width;
    int across = tall ? int_min(count, 2) : GUEST_LIMIT;
    int rows = (count + across - 1) / across;
    int height = int_min(area->width / across * 11 / 20, area->height / (rows > 1 ? 9 : 5 + tall));
    Size seat = {int_min(area->width / across, height * 21 / 10), height};

    Rect wall = {0, area->y - gap / 2, ui->size.width, area->height};
    GuestLayout layout = {.awning = rect_cut_top(&wall, int_min(ui_px(ui, AWNING), height / 6), 0)};
    for (int row = 0; row < rows; row++) {
        int in_row = int_min(across, count - row * across);
        Rect line = rect_centered(rect_cut_top(&wall, height, 0), in_row * seat.width, height);
        layout.counters[row] = rect_cut_top(&wall, int_min(ui_px(ui, COUNTER), height / 8), 0);
        for (int i = row * across; i < row * across + in_row; i++) {
            Rect place = rect_cut_left(&line, seat.width, 0);
            Rect animal = rect_cut_left(&place, seat.width * 2 / 5, gap / 2);
            layout.animals[i] = rect_cut_bottom(&animal, animal.width, 0);
            layout.cards[i] = rect_centered(place, place.width, height - gap / 2);
        }
    }
    rect_cut_top(area, wall.y - area->y, gap);
    return layout;
}

// Picks a guest's animal. Steps of three through the eight animals never meet the same one twice.
static const char *animal_of(const Cafe *cafe, int guest) {
    int first = cafe->level;
    for (int i = 0; i < cafe->guest_count; i++)
        first += cafe->guests[i].recipe * (i + 1);
    return animals[(first + 3 * guest) % COUNT(animals)];
}

// When the last move's fruit reaches the guest; 0 if it was served before, or is waiting.
static Micros arrival(const Scene *scene, int guest) {
    const CafeView *view = scene->view;
    return view->moved && cafe_just_served(scene->state, guest)
               ? view->moved + FLIGHT_MS * MILLISECOND
               : 0;
}

// A click chooses a waiting guest or lets go of it, and so does Enter. Tab chooses as it arrives,
// and the Enter that naturally follows keeps the choice.
static void follow_choice(Scene *scene, int index, Response response, WidgetId id) {
    CafeView *view = scene->view;
    bool was_chosen = view->has_chosen_guest && view->chosen_guest == index &&
                      !(view->is_chosen_in_passing && response.focused);
    if (!response.fired && !(response.focused && view->focus != id))
        return;
    view->has_chosen_guest = !(response.fired && was_chosen);
    view->chosen_guest = index;
    view->is_chosen_in_passing = !response.fired;
    view->tried_jar = false;
    cafe_advisor_forget(&view->hint);
    scene->ui->unsettled = true;
}

static void guest_view(Scene *scene, const GuestLayout *layout, int index, bool lit) {
    Ui *ui = scene->ui;
    const Cafe *cafe = scene->state;
    const Recipe *recipe = recipe_at(cafe->guests[index].recipe);
    const char *dish = item_title_of(scene->items, recipe->dish);
    Rect animal = layout->animals[index];
    Rect card = layout->cards[index];
    Micros arrives = arrival(scene, index);
    bool has_dish = cafe->guests[index].served && (!ui->motion || ui->now >= arrives);
    Passage spoken = passage(tr("Guest %d wants %s: %s."), index + 1, dish,
                             spoken_order(scene->items, &cafe->guests[index]).text);
    if (cafe->guests[index].served)
        spoken = passage(tr("Guest %d is served."), index + 1);
    ui_announce(ui, spoken.text);
    const CafeView *view = scene->view;
    bool can_choose = !cafe->guests[index].served && !scene->watching;
    bool is_chosen = view->has_chosen_guest && view->chosen_guest == index;
    Phrase name = phrase("guest.%d", index);
    Rect seat = rect_union(animal, card);
    Response response = ui_widget(
        ui, &(Widget){.name = name.text,
                      .spoken = spoken.text,
                      .rect = seat,
                      .text = dish,
                      .tooltip = can_choose && !is_chosen
                                     ? phrase(tr("%s. Click to see what is missing"), dish).text
                                     : dish,
                      .flags = (can_choose ? 0U : WIDGET_MOUSE_ONLY) |
                               (lit || is_chosen ? WIDGET_SELECTED : 0U),
                      .pointer = can_choose ? POINTER_HAND : POINTER_ARROW});
    if (can_choose)
        follow_choice(scene, index, response, ui_id(name.text));
    if (is_chosen) {
        draw_box(ui, seat, ui_px(ui, THEME_RADIUS), color_faded(COLOR_LEAF, 0.35));
        draw_outline(ui, seat, ui_px(ui, THEME_RADIUS), ui_px(ui, 2), COLOR_WOOD_DARK);
    }
    if (response.focused)
        draw_focus(ui, seat, ui_px(ui, THEME_RADIUS));

    int hop = has_dish ? int_between(animal.height / 8, 0, ui_progress(ui, arrives, HOP_MS)) : 0;
    draw_picture(
        ui, rect_moved(animal, 0, -hop),
        phrase("guests/%s%s.png", animal_of(cafe, index), has_dish || lit ? "-happy" : "").text, 1);
    if (has_dish)
        draw_picture(ui, rect_moved(rect_square(card), -card.width / 12, card.height / 9 - hop),
                     picture_of(recipe->dish).text, 1);
    else
        draw_bubble(ui, card, &cafe->guests[index], lit);
}

static void draw_room(Ui *ui, const GuestLayout *layout) {
    Rect awning = layout->awning;
    int stripe = ui_px(ui, STRIPE);
    for (int i = 0; i < COUNT(layout->counters) && layout->counters[i].height > 0; i++) {
        Rect counter = layout->counters[i];
        Rect above = i ? layout->counters[i - 1] : (Rect){.y = awning.y};
        int top = above.y + above.height;
        draw_box(ui, (Rect){0, top, counter.width, counter.y - top}, 0, COLOR_WALL);
        draw_box(ui, counter, 0, COLOR_WOOD_LIGHT);
        draw_box(ui, rect_cut_bottom(&counter, counter.height / 4, 0), 0, COLOR_WOOD_DARK);
    }
    for (int i = 0; i * stripe < awning.width; i++) {
        Rect flap = {i * stripe, awning.y - awning.height, stripe, 2 * awning.height};
        draw_box_part(ui, awning, flap, awning.height * 2 / 3, i % 2 ? COLOR_RED : COLOR_AWNING);
    }
}

void guests_view(Scene *scene, const GuestLayout *layout) {
    Cafe room;
    const Cafe *foreseen = cafe_foreseen(scene, &room);
    draw_room(scene->ui, layout);
    for (int i = 0; i < ((const Cafe *)scene->state)->guest_count; i++)
        guest_view(scene, layout, i, foreseen && cafe_just_served(foreseen, i));
    ((CafeView *)scene->view)->focus = focus_current(scene->ui);
}

static void draw_flight(Ui *ui, const Order *placement, const Grid *grid, Point dish,
                        double flown) {
    int side = grid->cell.width * 11 / 20;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        if (!placement->fruits[cell])
            continue;
        Point from = rect_center(grid_cell_at(grid, cell));
        Point at = {int_between(from.x, dish.x, flown * flown), int_between(from.y, dish.y, flown)};
        draw_picture(ui, rect_around(at, side, side),
                     picture_of(fruit_name(placement->fruits[cell])).text, 1);
    }
}

// Draws the cheer for a serving, which rises from the top of the grid and fades.
static void draw_cheer(Ui *ui, const Grid *grid, int served, Micros start) {
    static const char *const cheers[] = {
        TRANSLATABLE("Two at once!"), TRANSLATABLE("Three at once!"), TRANSLATABLE("All at once!")};
    double progress = ui_progress(ui, start, CHEER_MS);
    if (progress >= 1)
        return;
    const char *text = tr(cheers[served - 2]);
    double opacity = fmin(1, 12 * (1 - progress));
    Look look =
        look_colored(look_aligned(look_heading(ui), ALIGN_CENTER), color_faded(COLOR_INK, opacity));
    Point at = {rect_center(grid->rect).x,
                grid->rect.y + int_between(grid->cell.height, 0, progress)};
    Rect ribbon = rect_around(at, text_width(ui, look, text) + 2 * look.size, 2 * look.size);
    draw_crumbs(ui, at, ribbon.width * 2 / 3, start);
    draw_box(ui, ribbon, look.size, color_faded(COLOR_GOLD, opacity));
    label(ui, ribbon, "cafe.cheer", look, text);
}

void guests_draw_serving(Scene *scene, const GuestLayout *layout, const Grid *grid) {
    Ui *ui = scene->ui;
    const Cafe *cafe = scene->state;
    Micros moved = ((const CafeView *)scene->view)->moved;
    int served = 0;
    for (int i = 0; i < cafe->guest_count && ui->motion; i++) {
        Point dish = rect_center(layout->cards[i]);
        Micros arrives = arrival(scene, i);
        if (!arrives)
            continue;
        served++;
        if (ui->now < arrives) {
            draw_flight(ui, cafe_just_served(cafe, i), grid, dish,
                        ui_progress(ui, moved, FLIGHT_MS));
            ui_animate(ui);
        } else {
            draw_crumbs(ui, dish, layout->cards[i].width * 2 / 3, arrives);
        }
    }
    if (served > 1)
        draw_cheer(ui, grid, served, moved);
}
