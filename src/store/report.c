#include "store/report.h"

#include "base/language.h"

static void word_damage(const StoreReport *report, Buffer *text) {
    if (report->started_anew) {
        buffer_print(
            text, tr("The save was damaged, so a new one was started. The old file is now “%s”."),
            report->relocation.set_aside_as);
        return;
    }
    SalvageLosses losses = report->relocation.losses;
    losses.parts |= report->early_losses.parts;
    // A small window shows only the start of a notice, so what matters most comes first.
    salvage_word(&losses, text);
    buffer_add_text(text, " ");
    buffer_print(text,
                 tr("The save was damaged, so it was written anew. The old file is now “%s”."),
                 report->relocation.set_aside_as);
}

static void word_diversion(const Relocation *relocation, const char *path, Buffer *text) {
    buffer_print(text,
                 tr("The save was left alone: %s. What you play in this run is kept in “%s”."),
                 trouble_cause(relocation->diverted_for).text, path);
    if (relocation->losses.pictures > 0) {
        buffer_add_text(text, " ");
        salvage_word(&relocation->losses, text);
    }
}

static void word_bad_rows(const StoreReport *report, Buffer *text) {
    buffer_print(text,
                 tr_plural("%d entry in the save was not valid and was left out or put right.",
                           "%d entries in the save were not valid and were left out or put right.",
                           report->bad_rows),
                 report->bad_rows);
    if (report->copied_as)
        buffer_print(text, tr(" A copy of the file as it was is “%s”."), report->copied_as);
}

bool report_word(const StoreReport *report, const char *path, Trouble detour, Buffer *text) {
    if (report->replacing.kind)
        buffer_print(text, tr("The other save could not be opened: %s."),
                     trouble_cause(report->replacing).text);
    else if (report->relocation.diverted_to)
        word_diversion(&report->relocation, path, text);
    else if (detour.kind)
        buffer_print(text, tr("What you play will be kept in a file beside the save: %s."),
                     trouble_cause(detour).text);
    else if (report->replaced_as)
        buffer_print(text, tr("You can change back in Settings. The save that you left is “%s”."),
                     report->replaced_as);
    else if (report->relocation.set_aside_as)
        word_damage(report, text);
    else if (report->bad_rows > 0)
        word_bad_rows(report, text);
    else
        return false;
    return true;
}
