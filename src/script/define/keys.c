#include "script/define/keys.h"

#include "base/colour.h"

#include <stdio.h>
#include <string.h>

const key_def *keys_find(const key_table *table, const char *name) {
    for (; table; table = table->also)
        for (const key_def *key = table->keys; key < table->keys + table->count; key++)
            if (key->name[0] == name[0] && strcmp(key->name, name) == 0)
                return key;
    return NULL;
}

const char *key_choice(const key_def *key, int32_t index) {
    return key->type == KEY_MOTION ? motion_rules[index].name : key->choices[index];
}

bool key_is_param(const stock_param *param) {
    return param->type != PARAM_STATE && param->type != PARAM_STATE_REF;
}

key_def key_of_param(const stock_param *param) {
    key_def key = {param->name, .number = param->number, .low = param->low, .high = param->high, .about = param->about};
    switch (param->type) {
    case PARAM_LENGTH: key.type = KEY_LENGTH; break;
    case PARAM_INTEGER: key.type = KEY_INTEGER; break;
    case PARAM_BOOLEAN: key.type = KEY_BOOLEAN; break;
    default: key.type = KEY_NAME; key.flags = KEY_OR_FALSE;
    }
    return key;
}

PRINTF_LIKE(2, 3) static void add(char *words, const char *format, ...) {
    size_t length = strlen(words);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words + length, KEY_WORDS_SIZE - length, format, arguments);
    va_end(arguments);
}

static void add_choices(char *words, const key_def *key) {
    for (int32_t i = 0; i <= key->high; i++) {
        const char *joint = i == key->high ? " or " : ", ";
        add(words, "%s\"%s\"", i ? joint : "", key_choice(key, i));
    }
}

static void add_keys(char *words, const key_table *table) {
    for (int32_t i = 0; i < table->count; i++)
        add(words, "%s%s", i ? ", " : "{ ", table->keys[i].name);
    add(words, " }");
}

static void add_type(char *words, const key_def *key) {
    char low[FIXED_TEXT_SIZE], high[FIXED_TEXT_SIZE];
    switch (key->type) {
    case KEY_BOOLEAN: add(words, "true or false"); break;
    case KEY_INTEGER: add(words, "a whole number from %d to %d", (int)key->low, (int)key->high); break;
    case KEY_LENGTH:
        if (key->low == 1)
            add(words, "a number above 0, up to %s", fixed_format(key->high, high));
        else
            add(words, "a number from %s to %s", fixed_format(key->low, low), fixed_format(key->high, high));
        break;
    case KEY_MOTION:
        add(words, "a number from 0 to %d, ", (int)key->high);
        add_choices(words, key);
        break;
    case KEY_CHOICE: add_choices(words, key); break;
    case KEY_TEXT: add(words, "a string"); break;
    case KEY_NAME: add(words, "a name in quotes"); break;
    case KEY_PATH: add(words, "a file's path in quotes"); break;
    case KEY_COLOUR: add(words, COLOUR_WORDS); break;
    case KEY_HOOK: add(words, "a function or stock behaviour"); break;
    case KEY_TABLE:
        add(words, "a table of ");
        add_keys(words, key->table);
        break;
    case KEY_NAMED: add(words, "a table of name = { %s keys }", key->table->name); break;
    case KEY_VARIABLES:
    case KEY_SETTINGS: add(words, "a table of name = value"); break;
    }
}

const char *key_describe(const key_def *key, char words[KEY_WORDS_SIZE]) {
    char number[FIXED_TEXT_SIZE];
    words[0] = '\0';
    add_type(words, key);
    if (key->flags & KEY_LIST)
        add(words, ", or a list of them");
    if (key->flags & KEY_OR_TAG)
        add(words, ", or a tag's name");
    if (key->flags & KEY_OR_OBJECT)
        add(words, ", or \"object\"");
    if (key->flags & KEY_OR_TRUE)
        add(words, ", or true for %s", fixed_format(key->number, number));
    if (key->flags & KEY_OR_FALSE)
        add(words, ", or false");
    return words;
}
