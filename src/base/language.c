#include "base/language.h"

#include "base/catalogue.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static struct {
    const char *code;
    Bytes catalogue;
    PluralRule *rule;
} languages[LANGUAGE_LIMIT] = {
    [LANGUAGE_AUTOMATIC] = {.code = "auto"}, [LANGUAGE_ENGLISH] = {.code = "en"}};
static Language last = LANGUAGE_ENGLISH;
static atomic_int current = LANGUAGE_ENGLISH;

void language_learn(const char *code, Bytes catalogue, PluralRule *rule) {
    assert(last + 1 < LANGUAGE_LIMIT);
    last++;
    languages[last].code = code;
    languages[last].catalogue = catalogue;
    languages[last].rule = rule;
}

Language language_last(void) {
    return last;
}

const char *language_code(Language language) {
    return languages[language].code;
}

const char *language_own_name(Language language) {
    const char *name = catalogue_find(languages[language].catalogue,
                                      TRANSLATABLE("The name of this language, in itself"), 0);
    if (language == LANGUAGE_ENGLISH)
        return "English";
    return name ? name : languages[language].code;
}

static Language language_with_code(const char *code, size_t length) {
    for (Language language = LANGUAGE_ENGLISH; language <= last; language++)
        if (strlen(languages[language].code) == length &&
            strncmp(languages[language].code, code, length) == 0)
            return language;
    return LANGUAGE_AUTOMATIC;
}

Language language_named(const char *name) {
    Language of_country = language_with_code(name, strcspn(name, ".@:"));
    return of_country ? of_country : language_with_code(name, strcspn(name, "_-.@:"));
}

static const char *locale_of_messages(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale && *locale)
            return locale;
    }
    return "";
}

static Language language_of_environment(void) {
    const char *locale = locale_of_messages();
    if (strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0)
        return LANGUAGE_ENGLISH;
    // LANGUAGE is a list of preferences, such as "uk:ru:en"; the first that we have wins.
    for (const char *wish = getenv("LANGUAGE"); wish; wish = strchr(wish, ':')) {
        wish += *wish == ':';
        if (language_named(wish))
            return language_named(wish);
    }
    return language_named(locale);
}

void language_use(Language language) {
    current = language ? language : language_of_environment();
}

const char *tr(const char *message) {
    const char *found = *message ? catalogue_find(languages[current].catalogue, message, 0) : NULL;
    return found ? found : message;
}

const char *tr_plural(const char *one, const char *many, int count) {
    Language language = current;
    PluralRule *rule = languages[language].rule;
    const char *found =
        rule ? catalogue_find(languages[language].catalogue, one, rule((unsigned long)labs(count)))
             : NULL;
    if (found)
        return found;
    return count == 1 ? one : many;
}

char language_decimal_point(void) {
    return strchr(tr("0.5"), ',') ? ',' : '.';
}
