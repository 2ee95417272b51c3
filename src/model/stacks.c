#include "model/stacks.h"

#include "base/json.h"
#include "base/language.h"
#include "base/numbers.h"

#include <ctype.h>
#include <string.h>

int stack_add(Stack *stack, int item, int amount) {
    if (stack->count > 0 && stack->item != item)
        return 0;
    amount = int_clamp(amount, 0, STACK_LIMIT - stack->count);
    if (amount > 0)
        *stack = (Stack){item, stack->count + amount};
    return amount;
}

void stack_take(Stack *stack, int amount) {
    stack->count -= int_clamp(amount, 0, stack->count);
    if (stack->count == 0)
        stack->item = 0;
}

void stack_move(Stack *from, Stack *to, int amount) {
    if (from->count > 0 && from->item != to->item && amount >= from->count) {
        Stack other = *to;
        *to = *from;
        *from = other;
    } else {
        stack_take(from, stack_add(to, from->item, int_min(amount, from->count)));
    }
}

static Phrase trimmed_lower(const char *text, size_t length) {
    for (; length > 0 && isspace((uint8_t)*text); length--)
        text++;
    while (length > 0 && isspace((uint8_t)text[length - 1]))
        length--;
    Phrase word = phrase("%.*s", (int)length, text);
    for (char *letter = word.text; *letter; letter++)
        *letter = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
    return word;
}

Phrase list_next_entry(const char **list) {
    size_t length = strcspn(*list, ",;");
    Phrase entry = trimmed_lower(*list, length);
    *list += length + ((*list)[length] != '\0');
    return entry;
}

static bool read_stack(Phrase entry, NamedStack *stack, Error *error) {
    char *last = strrchr(entry.text, ':');
    bool jar = last && strcmp(trimmed_lower(last + 1, strlen(last + 1)).text, "jar") == 0;
    if (jar)
        *last = '\0';
    size_t length = strcspn(entry.text, ":");
    const char *rest = entry.text[length] ? entry.text + length + 1 : "1";
    Phrase digits = trimmed_lower(rest, strlen(rest));
    uint64_t count = 0;
    if (!text_to_number(digits.text, &count) || count < 1 || count > STACK_LIMIT)
        return error_set(error, tr("--cells: a count must be from 1 to 999999, not “%s”"),
                         digits.text);
    *stack = (NamedStack){trimmed_lower(entry.text, length), (int)count, jar};
    return true;
}

bool stacks_read(const char *text, NamedStack *stacks, Error *error) {
    memset(stacks, 0, GRID_CELLS * sizeof *stacks);
    for (int cell = 0; *text; cell++) {
        Phrase entry = list_next_entry(&text);
        if (!entry.text[0])
            continue;
        if (cell >= GRID_CELLS)
            return error_set(error, "%s", tr("--cells: there are only nine cells"));
        if (!read_stack(entry, &stacks[cell], error))
            return false;
    }
    return true;
}

void stack_describe(Buffer *json, Stack stack, const char *item, bool jar) {
    if (stack.count == 0) {
        json_null(json, NULL);
        return;
    }
    json_open_object(json, NULL);
    json_text(json, "item", item);
    json_number(json, "count", stack.count);
    if (jar)
        json_bool(json, "jar", true);
    json_close_object(json);
}
