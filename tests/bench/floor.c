// The floor of the benchmark: the smallest program that links Orchard's libraries, opens a SQLite
// file and shows one Pango label. A key changes the label.
#include <X11/Xlib.h>
#include <cairo-xlib.h>
#include <pango/pangocairo.h>
#include <sqlite3.h>

int main(int argc, char **argv) {
    sqlite3 *database = NULL;
    Display *display = XOpenDisplay(NULL);
    if (argc != 2 || !display || sqlite3_open(argv[1], &database) != SQLITE_OK ||
        sqlite3_exec(database, "CREATE TABLE IF NOT EXISTS t (x); SELECT * FROM t", NULL, NULL,
                     NULL))
        return 1;
    Window window =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 800, 600, 0, 0, 0x1f2d27);
    XSelectInput(display, window, ExposureMask | KeyPressMask);
    XMapWindow(display, window);
    cairo_t *cairo = cairo_create(
        cairo_xlib_surface_create(display, window, DefaultVisual(display, 0), 800, 600));
    PangoLayout *layout = pango_cairo_create_layout(cairo);
    pango_layout_set_font_description(layout, pango_font_description_from_string("sans 15px"));
    cairo_set_source_rgb(cairo, 1, 1, 1);
    for (int count = 0;; count++) {
        XEvent event;
        XNextEvent(display, &event);
        pango_layout_set_text(layout, count % 2 ? "Apple" : "Orchard", -1);
        XClearArea(display, window, 0, 0, 100, 30, False);
        pango_cairo_show_layout(cairo, layout);
        XFlush(display);
    }
}
