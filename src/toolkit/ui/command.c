#include "toolkit/ui/command.h"

#include "base/language.h"
#include "base/numbers.h"
#include "base/utf8.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

// Cuts the first key off a list such as "Ctrl+Y, Ctrl+Shift+Z", and returns it.
static Phrase next_key(const char **keys) {
    size_t length = strcspn(*keys, ",");
    Phrase key;
    utf8_copy(key.text, length < sizeof key.text ? length + 1 : sizeof key.text, *keys);
    *keys += length + strspn(*keys + length, ", ");
    return key;
}

static bool cut_prefix(const char **name, const char *prefix) {
    bool found = strncmp(*name, prefix, strlen(prefix)) == 0;
    *name += found ? strlen(prefix) : 0;
    return found;
}

static int key_named(const char *name) {
    static const struct {
        const char *name;
        int key;
    } names[] = {{"Enter", KEY_ENTER},
                 {"Esc", KEY_ESCAPE},
                 {"Tab", KEY_TAB},
                 {"Backspace", KEY_BACKSPACE},
                 {"Delete", KEY_DELETE},
                 {"Insert", KEY_INSERT},
                 {"Home", KEY_HOME},
                 {"End", KEY_END},
                 {"PageUp", KEY_PAGE_UP},
                 {"PageDown", KEY_PAGE_DOWN},
                 {TRANSLATABLE("Space"), ' '},
                 {"Comma", ','},
                 {"↑", KEY_UP},
                 {"→", KEY_RIGHT},
                 {"↓", KEY_DOWN},
                 {"←", KEY_LEFT},
                 {"Up", KEY_UP},
                 {"Right", KEY_RIGHT},
                 {"Down", KEY_DOWN},
                 {"Left", KEY_LEFT}};
    for (int i = 0; i < COUNT(names); i++)
        if (strcmp(name, names[i].name) == 0)
            return names[i].key;
    uint64_t number = 0;
    if (name[0] == 'F' && text_to_number(name + 1, &number) && number >= 1 && number <= 12)
        return KEY_F1 + (int)number - 1;
    assert(name[0] && !name[1] && "a command names a key that there is not; see command.h");
    return tolower(name[0]);
}

static unsigned cut_modifiers(const char **name) {
    unsigned modifiers = 0;
    for (const char *before = NULL; before != *name;) {
        before = *name;
        modifiers |= cut_prefix(name, "Ctrl+") ? MODIFIER_CONTROL : 0U;
        modifiers |= cut_prefix(name, "Alt+") ? MODIFIER_ALT : 0U;
        modifiers |= cut_prefix(name, "Shift+") ? MODIFIER_SHIFT : 0U;
    }
    return modifiers;
}

static int match_one(const char *name, const Input *key) {
    static const char *const groups[][2] = {
        {"WASD", "wdsa"}, {"IJKL", "ilkj"}, {"HJKL", "kljh"}, {"1–9", "123456789"}};
    unsigned wanted = cut_modifiers(&name);
    // Groups and punctuation do not mind Shift, which some layouts need for them.
    bool fits = (key->modifiers | MODIFIER_SHIFT) == (wanted | MODIFIER_SHIFT) &&
                !(wanted & ~key->modifiers);
    if (strcmp(name, TRANSLATABLE("Arrows")) == 0)
        return fits && key->key >= KEY_UP && key->key <= KEY_LEFT ? key->key - KEY_UP : -1;
    for (int i = 0; i < COUNT(groups); i++) {
        if (strcmp(name, groups[i][0]) != 0)
            continue;
        const char *found = fits && key->place ? strchr(groups[i][1], key->place) : NULL;
        return found ? (int)(found - groups[i][1]) : -1;
    }
    int named = key_named(name);
    if (named < KEY_UP && ispunct(named))
        return fits && (key->key == named || key->text[0] == named) ? 0 : -1;
    return key->key == named && key->modifiers == wanted ? 0 : -1;
}

int command_match(const Command *command, const Input *key) {
    int found = -1;
    for (const char *keys = command->keys; key && keys && *keys && found < 0;)
        found = match_one(next_key(&keys).text, key);
    return found;
}

int command_key(Ui *ui, const Command *command) {
    int found = command_match(command, ui_pending_key(ui));
    if (found < 0)
        return -1;
    ui_use_key(ui);
    return ui->input.repeat && !(command->flags & COMMAND_REPEATS) ? -1 : found;
}

bool command_pressed(Ui *ui, const Command *command) {
    return command_key(ui, command) >= 0;
}

static Phrase shown_key(const char **keys) {
    Phrase key = next_key(keys);
    const char *name = key.text;
    cut_modifiers(&name);
    const char *word = tr(name);
    return word == name ? key : phrase("%.*s%s", (int)(name - key.text), key.text, word);
}

Phrase command_keys(const Command *command) {
    Phrase list = {""};
    for (const char *keys = command->keys; keys && *keys;)
        list = phrase("%s%s%s", list.text, list.text[0] ? ", " : "", shown_key(&keys).text);
    return list;
}

Phrase command_tooltip(const Command *command, const char *words) {
    const char *keys = command->keys;
    if (!words)
        words = command->title ? tr(command->title) : "";
    return keys ? phrase("%s (%s)", words, shown_key(&keys).text) : phrase("%s", words);
}

bool command_clicked(Ui *ui, Rect rect, const Command *command, ButtonSpec spec) {
    Phrase tooltip = command_tooltip(command, spec.tooltip);
    spec.name = spec.name ? spec.name : command->id;
    spec.icon = spec.icon ? spec.icon : command->icon;
    if (!spec.label && !spec.icon && command->title)
        spec.label = tr(command->title);
    spec.tooltip = tooltip.text;
    return button(ui, rect, spec);
}

bool command_button(Ui *ui, Rect rect, const Command *command, ButtonSpec spec) {
    return command_clicked(ui, rect, command, spec) ||
           (command_pressed(ui, command) && !spec.disabled);
}
