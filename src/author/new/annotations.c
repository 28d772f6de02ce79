/* annotations.c: all that a script can use, for the Lua language server, from the tables that the engine runs on. */
#include "author/new/parts.h"
#include "files/path.h"
#include "script/define/keys.h"
#include "script/members.h"
#include "sim/fields.h"

#include <string.h>

enum { MOST_TABLES = 64 };

/* The key tables that have been referred to, each of which becomes the class `NAME_keys`. */
typedef struct {
    const key_table *items[MOST_TABLES];
    size_t count;
} table_list;

static void refer_to(byte_writer *out, table_list *tables, const key_table *table) {
    size_t i = 0;
    while (i < tables->count && tables->items[i] != table)
        i++;
    if (i == tables->count && i < MOST_TABLES)
        tables->items[tables->count++] = table;
    write_format(out, "%s_keys", table->name);
}

/* `items` are structs that each start with a name. Any other string is let through, since a mod adds its own. */
static void write_names(byte_writer *out, const char *alias, const void *items, int32_t count, size_t size) {
    write_format(out, "---@alias %s string\n", alias);
    for (size_t i = 0; i < (size_t)count; i++) {
        write_format(out, "---| \"");
        write_quoted_text(out, *(const char *const *)(const void *)((const char *)items + i * size));
        write_format(out, "\"\n");
    }
    write_format(out, "\n");
}
#define WRITE_NAMES(out, alias, items, count) write_names(out, alias, items, count, sizeof *(items))

/* The alias of the names that a key takes. */
static const char *names_for(const char *key) {
    static const char *const aliases[][2] = {{"shot kind hero effect", "Kind"},
                                             {"group touches hits", "Group"},
                                             {"weapon weapons", "Weapon"},
                                             {"sound", "Sound"}};
    for (size_t i = 0; i < COUNT_OF(aliases); i++)
        if (vfs_word_in(aliases[i][0], key, strlen(key)))
            return aliases[i][1];
    return "string";
}

static void write_item_type(byte_writer *out, table_list *tables, const key_def *key) {
    switch (key->type) {
    case KEY_BOOLEAN: write_format(out, "boolean"); break;
    case KEY_INTEGER: write_format(out, "integer"); break;
    case KEY_LENGTH: write_format(out, "number"); break;
    case KEY_CHOICE:
    case KEY_MOTION:
        for (int32_t i = 0; i <= key->high; i++)
            write_format(out, "%s\"%s\"", i ? "|" : "", key_choice(key, i));
        for (int32_t i = 0; key->type == KEY_MOTION && i <= key->high; i++)
            write_format(out, "|%d", (int)i);
        break;
    case KEY_NAME: write_format(out, "%s", names_for(key->name)); break;
    case KEY_TEXT:
    case KEY_COLOUR:
    case KEY_PATH: write_format(out, "string"); break;
    case KEY_HOOK: write_format(out, "(fun(%s): any)|table", key->parameters); break;
    case KEY_TABLE: refer_to(out, tables, key->table); break;
    case KEY_NAMED:
        write_format(out, "table<string, ");
        refer_to(out, tables, key->table);
        write_format(out, "|false>");
        break;
    case KEY_VARIABLES: write_format(out, "table<string, any>"); break;
    case KEY_SETTINGS: write_format(out, "Settings"); break;
    }
}

static void write_key(byte_writer *out, table_list *tables, const key_def *key) {
    write_format(out, "---@field %s? ", key->name);
    write_item_type(out, tables, key);
    if (key->flags & KEY_LIST) {
        write_format(out, "|(");
        write_item_type(out, tables, key);
        write_format(out, ")[]");
    }
    write_format(out, "%s%s%s%s # %s\n", key->flags & KEY_OR_TAG ? "|string" : "",
                 key->flags & KEY_OR_OBJECT ? "|\"object\"" : "", key->flags & KEY_OR_TRUE ? "|true" : "",
                 key->flags & KEY_OR_FALSE ? "|false" : "", key->about ? key->about : "");
}

/* The list grows as it is written. */
static void write_key_tables(byte_writer *out, table_list *tables) {
    for (size_t i = 0; i < tables->count; i++) {
        const key_table *table = tables->items[i];
        write_format(out, "\n---%s\n---@class %s_keys%s", table->about, table->name, table->also ? ": " : "");
        if (table->also)
            refer_to(out, tables, table->also);
        write_format(out, "\n");
        for (int32_t key = 0; key < table->count; key++)
            write_key(out, tables, &table->keys[key]);
    }
}

static void write_definers(byte_writer *out, table_list *tables) {
    for (int sort = 0; sort < SORT_COUNT; sort++) {
        const key_table *table = sort_keys[sort];
        write_format(out, "---%s\n%s", table->about,
                     sort == SORT_GAME ? "---@param keys " : "---@param name string\n---@return fun(keys: ");
        refer_to(out, tables, table);
        write_format(out, "%s\nfunction %s(%s) end\n\n", sort == SORT_GAME ? "" : ")", table->name,
                     sort == SORT_GAME ? "keys" : "name");
    }
    write_format(out, "---Changes only the keys that it names, of a definition that stands anywhere.\n"
                      "---@class Patch\n"
                      "---@overload fun(name: Kind): fun(keys: "
                      "actor_keys|weapon_keys|level_keys|hud_keys|particles_keys|cutscene_keys)\n"
                      "patch = {}\n");
    for (int sort = 0; sort < SORT_GAME; sort++)
        write_format(out, "---@param name string\n---@return fun(keys: %s_keys)\nfunction patch.%s(name) end\n",
                     sort_keys[sort]->name, sort_keys[sort]->name);
    write_format(
        out, "\n---A variable that holds another actor, or nil. In Tiled it is a link to an object.\n"
             "---@return any\nfunction ref() end\n"
             "\n---A variable that holds a list of numbers, booleans, strings and actors, which starts with these.\n"
             "---@return any[]\nfunction list(...) end\n");
}

static void write_member(byte_writer *out, const script_member *member, bool takes_self) {
    const char *type = strcmp(member->name, "vars") == 0 ? "Vars" : member->type;
    write_format(out, "---@field %s ", member->name);
    if (member->parameters) {
        bool is_sound = strcmp(member->name, "sound") == 0;
        write_format(out, "fun(%s%s", takes_self ? "self: Actor" : "", takes_self && *member->parameters ? ", " : "");
        write_replaced(out, member->parameters, is_sound ? "name: string" : "kind: string",
                       is_sound ? "name: Sound" : "kind: Kind");
        write_format(out, ")%s", *type ? ": " : "");
    }
    write_format(out, "%s # %s\n", type, member->about);
}

/* `heading` starts their class. */
static void write_members(byte_writer *out, const char *heading, script_section section) {
    write_string(out, heading);
    for (int32_t i = 0; script_member_at(section, i); i++)
        write_member(out, script_member_at(section, i), section == SCRIPT_ACTOR);
}

static void write_field(byte_writer *out, const field *f) {
    write_format(out, "---@field %s %s", f->name, script_field_type(f));
    for (int32_t i = 0; f->type == FIELD_CHOICE && i <= f->high - f->low; i++)
        if (f->choices[i])
            write_format(out, "%s\"%s\"", i ? "|" : "", f->choices[i]);
    write_format(out, "%s # %s%s\n", f->flags & FIELD_OPTIONAL ? "?" : "", f->about,
                 f->flags & FIELD_WRITE ? "" : " Read-only.");
}

static void write_run_time(byte_writer *out, const definitions *defs) {
    write_format(out, "\n---@class Actor\n---@field [string] any # Its `vars`.\n");
    for (int32_t i = 0; i < actor_field_count; i++)
        if (actor_fields[i].flags & FIELD_READ)
            write_field(out, &actor_fields[i]);
    write_members(out, "", SCRIPT_ACTOR);
    write_members(out, "\n---@class Hit\n", SCRIPT_HIT);
    write_members(out, "\n---@class Tile\n", SCRIPT_TILE);
    write_format(out, "\n---@class Buttons\n");
    for (int i = 0; i < BUTTON_COUNT; i++)
        write_format(out, "---@field %s boolean\n", button_names[i]);
    write_format(out, "\n---@class Vars\n---@field [string] any\n");
    for (int32_t i = 0; i < defs->var_count; i++) {
        write_format(out, "---@field [\"");
        write_quoted_text(out, defs->vars[i].name);
        write_format(out, "\"] any\n");
    }
    write_members(out, "\n---The level in play. Only hooks can use it.\n---@class World\n", SCRIPT_WORLD);
    write_format(out, "world = {}\n");
    write_members(out, "\n---Only `draw` hooks can use it.\n---@class Draw\n", SCRIPT_DRAW);
    write_format(out, "draw = {}\n");
}

/* A program's own come first. NULL past the last. */
static const stock_behaviour *behaviour_at(const content_options *options, int32_t index) {
    return index < options->stock_count ? &options->stock[index] : stock_at(index - options->stock_count);
}

/* Behaviours that share their parameters, as the hero's moves do, share a class: that of the first of them. */
static const stock_behaviour *first_alike(const content_options *options, const stock_behaviour *behaviour) {
    int32_t i = 0;
    while (behaviour_at(options, i)->params != behaviour->params)
        i++;
    return behaviour_at(options, i);
}

static void write_stock(byte_writer *out, table_list *tables, const content_options *options) {
    const stock_behaviour *b = NULL;
    for (int32_t i = 0; (b = behaviour_at(options, i)) != NULL; i++) {
        if (first_alike(options, b) != b)
            continue;
        write_format(out, "\n---@class %s_settings\n", b->name);
        for (int32_t p = 0; p < b->param_count; p++) {
            key_def key = key_of_param(&b->params[p]);
            if (key_is_param(&b->params[p]))
                write_key(out, tables, &key);
        }
    }
    write_format(out, "\n---@class Settings");
    for (int32_t i = 0; (b = behaviour_at(options, i)) != NULL; i++)
        if (first_alike(options, b) == b)
            write_format(out, "%s %s_settings", i ? "," : ":", b->name);
    write_format(out, "\n\n---Behaviours written in C. Use one as it is, or call it with settings.\n---@class Stock\n");
    for (int32_t i = 0; (b = behaviour_at(options, i)) != NULL; i++)
        write_format(out, "---@field %s table|(fun(settings: %s_settings): table) # %s\n", b->name,
                     first_alike(options, b)->name, b->about ? b->about : "");
    write_format(out, "stock = {}\n");
}

void write_annotations(byte_writer *out, const definitions *defs, const content_options *options) {
    table_list tables = {0};
    write_format(out, "---@meta\n-- What Pogo gives to scripts, for the Lua language server. Pogo does not run this "
                      "file.\n\n");
    WRITE_NAMES(out, "Kind", defs->kinds, defs->kind_count);
    WRITE_NAMES(out, "Group", defs->groups, defs->group_count);
    WRITE_NAMES(out, "Weapon", defs->weapons, defs->weapon_count);
    WRITE_NAMES(out, "Sound", defs->sounds, defs->sound_count);
    write_definers(out, &tables);
    write_run_time(out, defs);
    write_stock(out, &tables, options);
    write_key_tables(out, &tables);
}
