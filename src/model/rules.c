#include "model/rules.h"

#include "base/json.h"
#include "base/numbers.h"

#include <string.h>

void reward_add(Reward *reward, const char *item, int count) {
    int at = 0;
    while (at < reward->count && strcmp(reward->prizes[at].item, item) != 0)
        at++;
    if (at < reward->count)
        reward->prizes[at].count += count;
    else if (at < PRIZE_LIMIT)
        reward->prizes[reward->count++] = (Prize){item, count};
}

Standing rules_standing(const Rules *rules, const void *state) {
    return rules->standing ? rules->standing(state) : (Standing){0};
}

void rules_encode(const Rules *rules, const void *state, Buffer *json) {
    json_open_object(json, NULL);
    rules->encode(state, json);
    json_close_object(json);
}

Phrase level_mode(int level) {
    return phrase("level-%d", level);
}

int level_of_mode(const char *mode) {
    uint64_t level = 0;
    bool valid =
        strncmp(mode, "level-", 6) == 0 && text_to_number(mode + 6, &level) && level < 1000;
    return valid ? (int)level : 0;
}
