#include "script/define/keys.h"

#include "base/colour.h"
#include "base/write_text.h"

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

#define ADD(words, ...) text_append(words, KEY_WORDS_SIZE, __VA_ARGS__)

static void add_choices(char *words, const key_def *key) {
    for (int32_t i = 0; i <= key->high; i++) {
        const char *joint = i == key->high ? " or " : ", ";
        ADD(words, "%s\"%s\"", i ? joint : "", key_choice(key, i));
    }
}

static void add_type(char *words, const key_def *key) {
    char low[FIXED_TEXT_SIZE], high[FIXED_TEXT_SIZE];
    switch (key->type) {
    case KEY_BOOLEAN: ADD(words, "true or false"); break;
    case KEY_INTEGER: ADD(words, "a whole number from %d to %d", (int)key->low, (int)key->high); break;
    case KEY_LENGTH:
        if (key->low == 1)
            ADD(words, "a number above 0, up to %s", fixed_format(key->high, high));
        else
            ADD(words, "a number from %s to %s", fixed_format(key->low, low), fixed_format(key->high, high));
        break;
    case KEY_MOTION:
        ADD(words, "a number from 0 to %d, ", (int)key->high);
        add_choices(words, key);
        break;
    case KEY_CHOICE: add_choices(words, key); break;
    case KEY_TEXT: ADD(words, "a string"); break;
    case KEY_NAME: ADD(words, "a name in quotes"); break;
    case KEY_PATH: ADD(words, "a file's path in quotes"); break;
    case KEY_COLOUR: ADD(words, COLOUR_WORDS); break;
    case KEY_HOOK: ADD(words, "a function or stock behaviour"); break;
    case KEY_TABLE:
        for (int32_t i = 0; i < key->table->count; i++)
            ADD(words, "%s%s", i ? ", " : "a table of { ", key->table->keys[i].name);
        ADD(words, " }");
        break;
    case KEY_NAMED: ADD(words, "a table of name = { %s keys }", key->table->name); break;
    case KEY_VARIABLES:
    case KEY_SETTINGS: ADD(words, "a table of name = value"); break;
    }
}

const char *key_describe(const key_def *key, char words[KEY_WORDS_SIZE]) {
    char number[FIXED_TEXT_SIZE];
    words[0] = '\0';
    add_type(words, key);
    if (key->flags & KEY_LIST)
        ADD(words, ", or a list of them");
    if (key->flags & KEY_OR_TAG)
        ADD(words, ", or a tag's name");
    if (key->flags & KEY_OR_OBJECT)
        ADD(words, ", or \"object\"");
    if (key->flags & KEY_OR_TRUE)
        ADD(words, ", or true for %s", fixed_format(key->number, number));
    if (key->flags & KEY_OR_FALSE)
        ADD(words, ", or false");
    return words;
}
