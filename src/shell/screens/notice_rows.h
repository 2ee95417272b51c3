// What the notices say, and what answering one does. There are up to three: trouble with the save,
// which lasts as long as the trouble does; a message; and an offer, with its button.
#pragma once

#include "shell/app.h"

enum { TROUBLE_ROW, MESSAGE_ROW, OFFER_ROW };

typedef struct {
    Passage text;                           // empty if there is no such notice now
    const char *label;                      // the label of its button, if it has one
    void (*reply)(App *app, bool accepted); // NULL if the notice cannot be dismissed
    bool warns;
    bool is_good_news; // it leaves by itself
} NoticeRow;

NoticeRow notice_row(App *app, int index);
