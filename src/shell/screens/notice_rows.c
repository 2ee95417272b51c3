#include "shell/screens/notice_rows.h"

#include "shell/screens/screens.h"
#include "shell/share.h"

static void dismiss_message(App *app, bool accepted) {
    (void)accepted;
    app->notice = (Notice){0};
}

static void stop_import(App *app, bool accepted) {
    (void)accepted;
    importer_stop(&app->arrivals.importer);
    app->notice.kind = NOTICE_IMPORT;
}

static void bring_back(App *app, bool accepted) {
    if (accepted)
        app_take_up(app, app->current, app_slot(app)->offered_try);
    app_slot(app)->offered_try = 0;
}

static void put_back(App *app, bool accepted) {
    int deleted = session_settle_removals(&app->session, accepted);
    if (accepted && deleted > 0)
        app->notice = (Notice){NOTICE_NO_ROOM, .count = deleted};
    pictures_refresh(&app->ui->pictures);
}

static void show_picture(App *app, bool accepted) {
    app->arrivals.offered = false;
    if (accepted)
        app_ask(app, (Ask){.kind = ASK_WELCOME});
}

static void take_offer(App *app, bool accepted) {
    if (accepted)
        session_choose(&app->session, app_slot(app), app->offer.option, app->offer.value);
    app->offer = (Ask){0};
}

static void compare_saves(App *app, bool accepted) {
    if (accepted)
        saves_show(app, app->rescue.found.offered);
    else
        app_choose_save(app, app->rescue.found.offered, false);
}

static NoticeRow offer(const char *text, const char *label, void (*reply)(App *, bool)) {
    return (NoticeRow){.text = passage("%s", text), .label = label, .reply = reply};
}

static NoticeRow offer_row(App *app) {
    const Importer *importer = &app->arrivals.importer;
    const Removals *removals = &app->session.removals;
    bool can_put_back = !app->menu_open || removals->has_games;
    bool is_under_dialog = app_overlay(app) && app_overlay(app)->overlay != &notice_list;
    bool can_bring_back = app_slot(app)->offered_try && !app->menu_open && !is_under_dialog;
    if (can_bring_back && slot_earlier_try(app_slot(app))) // nothing may hide that play is at stake
        return offer(tr("Your next move replaces your earlier try."), tr("Bring it back"),
                     bring_back);
    if (removals->count == 1 && can_put_back)
        return offer(phrase(tr("“%s” was removed."), removals->last_title.text).text, tr("Undo"),
                     put_back);
    if (removals->count > 1 && can_put_back)
        return offer(phrase(tr("“%s” and %d more were removed."), removals->last_title.text,
                            removals->count - 1)
                         .text,
                     tr("Undo"), put_back);
    if (importer_is_busy(importer) && importer->count > 1) {
        Phrase progress =
            phrase(tr("Opening picture %d of %d…"), importer->done + 1, importer->count);
        return offer(progress.text, tr("Cancel"), stop_import);
    }
    if (can_bring_back)
        return offer(tr("Your unfinished game was put aside."), tr("Bring it back"), bring_back);
    if (app->arrivals.offered)
        return offer(tr("Your picture is in the album."), tr("Play it"), show_picture);
    if (app->offer.label)
        return offer(tr(app->offer.text), tr(app->offer.label), take_offer);
    if (app->rescue.found.offered && !is_under_dialog)
        return offer(tr("Some of your play is in another save."), tr("Compare"), compare_saves);
    return (NoticeRow){.label = NULL};
}

static NoticeRow trouble_row(Store *store) {
    Trouble trouble = store_trouble(store);
    NoticeRow row = {.warns = true};
    if (trouble.kind && *store_path(store))
        row.text =
            passage(tr("Not saving: %s (%s)."), trouble_cause(trouble).text, store_path(store));
    else if (trouble.kind)
        row.text = passage(tr("Not saving: %s."), trouble_cause(trouble).text);
    return row;
}

static NoticeRow message_row(App *app) {
    Buffer text = {0};
    if (app->notice.kind == NOTICE_STORE)
        store_report(app->session.store, &text);
    else if (app->notice.kind == NOTICE_IMPORT)
        arrivals_word(app, &text);
    else if (app->notice.kind == NOTICE_LEFT_OUT)
        buffer_add_text(&text, app_word_left_out(app->notice.count).text);
    else if (app->notice.kind == NOTICE_CODE)
        buffer_add_text(&text, share_refusal(app->notice.verdict, app->notice.date).text);
    else if (app->notice.kind == NOTICE_VERDICT)
        buffer_add_text(&text, share_verdict(app_slot(app)).text);
    else if (app->notice.kind == NOTICE_NO_ROOM)
        buffer_print(&text,
                     tr_plural("The album is full, so %d picture could not come back.",
                               "The album is full, so %d pictures could not come back.",
                               app->notice.count),
                     app->notice.count);
    else if (app->notice.kind != NOTICE_NONE)
        buffer_add_text(&text, tr(app->notice.plain));
    const Importer *importer = &app->arrivals.importer;
    bool is_good = app->notice.kind == NOTICE_GOOD || app->notice.kind == NOTICE_VERDICT ||
                   (app->notice.kind == NOTICE_IMPORT && !importer->failed && !importer->unread);
    NoticeRow row = {
        .text = passage("%s", buffer_text(&text)),
        .reply = dismiss_message,
        .warns = !is_good && app->notice.kind != NOTICE_PLAIN,
        .is_good_news = is_good,
    };
    buffer_free(&text);
    return row;
}

NoticeRow notice_row(App *app, int index) {
    if (index == TROUBLE_ROW)
        return trouble_row(app->session.store);
    return index == MESSAGE_ROW ? message_row(app) : offer_row(app);
}
