#include "store/trouble.h"

#include "base/error.h"
#include "base/language.h"

#include <errno.h>

Trouble trouble_from_errno(void) {
    return (Trouble){TROUBLE_SYSTEM, .number = errno};
}

static const char *plain_cause(Trouble trouble) {
    switch (trouble.kind) {
    case TROUBLE_NONE:
        return "";
    case TROUBLE_NO_HOME:
        return tr("neither HOME nor XDG_DATA_HOME is set");
    case TROUBLE_LOCKED:
        return tr("another program has locked the save");
    case TROUBLE_SLOW:
        return tr("the disk is taking too long");
    case TROUBLE_SECOND_COPY:
        return tr("another copy of Orchard is using this save");
    case TROUBLE_FOREIGN:
        return tr("the file is not an Orchard save");
    case TROUBLE_NEWER:
        return tr("the save is from a newer Orchard");
    case TROUBLE_DAMAGED:
        return tr("the save is damaged");
    case TROUBLE_REPLACED:
        return tr("another program has changed the save");
    default:
        return tr(error_cause(trouble.number));
    }
}

Phrase trouble_cause(Trouble trouble) {
    if (trouble.kind == TROUBLE_STATEMENT)
        return phrase(tr("SQLite says “%s”"), trouble.words);
    if (trouble.kind == TROUBLE_MIGRATION)
        return phrase(tr("updating the save’s format would lose rows (%s)"), trouble.words);
    return phrase("%s", plain_cause(trouble));
}
