#include "toolkit/gfx/pictures.h"

#include "base/asset_table.h"
#include "base/error.h"
#include "base/language.h"
#include "toolkit/gfx/png.h"

#include <glib.h>

extern const Asset toolkit_icons[];

// A missing icon is the programmer's slip, so it is reported, once for each name.
static void report_missing_icon(const char *name) {
    Error error;
    error_set(&error, tr("there is no icon “%s”"), name);
    if (g_quark_try_string(name))
        return;
    g_quark_from_string(name);
    error_print(&error);
}

Image pictures_image(const Pictures *pictures, const char *name, Size size) {
    Bytes icon = asset_table_find(toolkit_icons, name);
    if (icon.data)
        return png_decode_fitted(icon, size);
    Image image = pictures->load ? pictures->load(pictures->context, name, size) : (Image){0};
    if (!image.pixels && g_str_has_prefix(name, "icons/"))
        report_missing_icon(name);
    return image;
}

void pictures_refresh(Pictures *pictures) {
    pictures->edition++;
}
