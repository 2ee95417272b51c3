// Renaming or removing one of the player's own kinds of item.
#include "shell/screens/screens.h"

#include "store/item_table.h"
#include "ui/button.h"
#include "ui/dialog.h"
#include "ui/field.h"
#include "ui/focus.h"

void item_editor(App *app, Rect area) {
    Ui *ui = &app->ui;
    Session *session = &app->session;
    Item item = session->items.by_id[app->edited_item];
    int gap = ui_px(ui, THEME_GAP);
    Dialog sheet = dialog(ui, area, "item", tr("Your item"), (Size){400, 150});
    Rect buttons = rect_cut_bottom(&sheet.body, ui_px(ui, THEME_BUTTON), gap);
    draw_picture(ui, rect_cut_left(&sheet.body, sheet.body.height, 2 * gap), item.picture, 1);

    focus_start_at(ui, "item.name");
    FieldEvent name =
        field(ui, rect_cut_top(&sheet.body, ui_px(ui, 34), gap),
              (FieldSpec){"item.name", item.title, sizeof item.title, .limit = ITEM_TITLE_LIMIT});
    if (name.changed)
        item_table_rename(session->store, &session->items, app->edited_item, item.title);
    draw_paragraph(ui, &sheet.body, 0, look_small(ui),
                   tr("Removing it also removes its stacks and clears Undo."));

    bool done = button(ui, rect_column(buttons, 0, 2, gap),
                       (ButtonSpec){"item.done", tr("Done"), .primary = true});
    bool removed = button(ui, rect_column(buttons, 1, 2, gap),
                          (ButtonSpec){"item.remove", .label = tr("Remove")});
    if (removed) {
        session_remove_item(session, app->edited_item);
        gallery_refresh(app->gallery);
    }
    if (done || removed || name.entered || sheet.closed)
        app_show(app, OVERLAY_NONE);
}
