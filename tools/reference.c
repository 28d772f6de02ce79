/* reference.c: writes the pages of docs/reference/ from the tables that the engine itself reads.
 *
 *     write_reference FOLDER            writes them
 *     write_reference --check FOLDER    fails if any differs from what would be written
 */
#include "base/platform.h"
#include "map/level_build.h"
#include "script/define/keys.h"
#include "script/members.h"
#include "sim/fields.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PAGE_BYTES = 1 << 18, MAX_TABLES = 64, MAX_PATH_BYTES = 4096 };

typedef struct {
    char text[MAX_PAGE_BYTES];
    size_t size;
    bool incomplete; /* it overflowed, or a row has no description */
} page;

PRINTF_LIKE(2, 3) static void put(page *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(out->text + out->size, sizeof out->text - out->size, format, arguments);
    va_end(arguments);
    if (length < sizeof out->text - out->size)
        out->size += length;
    else
        out->incomplete = true;
}

/* A bar would end the cell. */
static void put_escaped(page *out, const char *text) {
    for (; *text; text++)
        put(out, "%s%c", *text == '|' ? "\\" : "", *text);
}

static void put_about(page *out, const char *name, const char *about) {
    if (about && *about) {
        put_escaped(out, about);
    } else {
        fprintf(stderr, "reference: `%s` has no `about` in its table. Write one.\n", name);
        out->incomplete = true;
    }
}

static void end_row(page *out, const char *name, const char *about) {
    put(out, " | ");
    put_about(out, name, about);
    put(out, " |\n");
}

static void put_default(page *out, const key_def *key) {
    char number[FIXED_TEXT_SIZE];
    if (key->flags & KEY_REQUIRED)
        put(out, "required");
    else if (key->otherwise)
        put(out, "%s", key->otherwise);
    else if (key->type == KEY_BOOLEAN)
        put(out, "%s", key->number ? "true" : "false");
    else if (key->type == KEY_CHOICE || key->type == KEY_MOTION)
        put(out, "\"%s\"", key_choice(key, key->number));
    else if (key->flags & KEY_OR_FALSE)
        put(out, "none");
    else if (key->type == KEY_LENGTH)
        put(out, "%s", fixed_format(key->number, number));
    else
        put(out, "%d", (int)key->number);
}

static void put_key_link(page *out, const key_table *table) {
    if (table == &hook_keys)
        put(out, "[hooks](scripting.md#hooks)");
    else
        put(out, "[%s](#%s)", table->name, table->name);
}

static void put_key(page *out, const key_def *key) {
    char words[KEY_WORDS_SIZE];
    put(out, "| `%s` | ", key->name);
    if (key->table) {
        put(out, "%s", key->type == KEY_NAMED ? "a table of name = " : key->flags & KEY_LIST ? "a list of " : "");
        put_key_link(out, key->table);
        put(out, "%s", key->flags & KEY_OR_TAG ? ", or a tag's name" : "");
        put(out, "%s", key->flags & KEY_OR_OBJECT ? ", or \"object\"" : "");
    } else {
        key_def plain = *key;
        plain.flags &= ~(unsigned)KEY_OR_FALSE;
        put(out, "%s", key_describe(&plain, words));
    }
    put(out, "%s | ", key->flags & KEY_OR_FALSE ? ", or false" : "");
    put_default(out, key);
    end_row(out, key->name, key->about);
}

typedef struct {
    const key_table *items[MAX_TABLES];
    size_t count;
} table_set;

/* Writes the table, then those within it that have not been written yet. */
static void put_keys(page *out, const key_table *table, table_set *written, const char *heading) {
    for (size_t i = 0; i < written->count; i++)
        if (written->items[i] == table)
            return;
    if (written->count == MAX_TABLES) {
        out->incomplete = true;
        return;
    }
    written->items[written->count++] = table;
    put(out, "\n%s %s\n\n%s", heading, table->name, table->about);
    if (table->also) {
        put(out, " It also takes the keys of ");
        put_key_link(out, table->also);
        put(out, ".");
    }
    put(out, "\n\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n");
    for (int32_t i = 0; i < table->count; i++)
        put_key(out, &table->keys[i]);
    for (int32_t i = 0; i < table->count; i++)
        if (table->keys[i].table)
            put_keys(out, table->keys[i].table, written, "###");
}

static void put_motions(page *out) {
    static const char *const thinks[] = {"once, on the first tick", "every tick", "once, on the last tick"};
    static const char *const moves[] = {"never", "spread over every tick", "all on the last tick"};
    put(out, "\n## Motions\n\n| `motion` | `think` runs | `move` is applied | The action ends |\n|---|---|---|---|\n");
    for (int i = 0; i < MOTION_COUNT; i++) {
        const motion_rule *rule = &motion_rules[i];
        put(out, "| %d or \"%s\" | %s | %s | %s |\n", i, rule->name, thinks[rule->think], moves[rule->move],
            rule->times_out ? "after `ticks`" : "only when a hook changes it");
    }
}

static void write_keys(page *out) {
    table_set written = {{&hook_keys}, 1};
    put(out,
        "# Keys\n\nEvery key of every definition. [Definitions](../definitions.md) shows how they fit together.\n");
    for (int sort = 0; sort < SORT_COUNT; sort++)
        put_keys(out, sort_keys[sort], &written, "##");
    put_motions(out);
    put(out, "\n## Object properties\n\nA Tiled object may have these, and any of its kind's `vars`.\n\n"
             "| Property | Type | Meaning |\n|---|---|---|\n");
    for (int i = 0; i < OBJECT_PROPERTY_COUNT; i++) {
        put(out, "| `%s` | %s", object_properties[i].name, object_properties[i].type);
        end_row(out, object_properties[i].name, object_properties[i].about);
    }
    put(out, "\n## Tile properties\n\nScripts can read these, and any other.\n\n"
             "| Property | Type | Meaning |\n|---|---|---|\n");
    for (int i = 0; i < TILE_PROPERTY_COUNT; i++) {
        put(out, "| `%s` | %s", tile_properties[i].name, tile_properties[i].type);
        end_row(out, tile_properties[i].name, tile_properties[i].about);
    }
}

static void put_field(page *out, const field *f) {
    put(out, "| `%s` | %s", f->name, script_field_type(f));
    for (int32_t i = 0; f->type == FIELD_CHOICE && i <= f->high - f->low; i++)
        put(out, "%s\"%s\"", i ? ", " : "", f->choices[i]);
    put(out, "%s | %s", f->flags & FIELD_OPTIONAL ? "?" : "", f->flags & FIELD_WRITE ? "yes" : "no");
    end_row(out, f->name, f->about);
}

static void put_members(page *out, const char *heading, script_section section, const char *prefix,
                        const char *caller) {
    put(out, "\n## %s\n\n| Member | Gives | Meaning |\n|---|---|---|\n", heading);
    const script_member *member;
    for (int32_t i = 0; (member = script_member_at(section, i)); i++) {
        put(out, "| `%s%s%s", prefix, member->parameters ? caller : ".", member->name);
        if (member->parameters) {
            put(out, "(");
            put_escaped(out, member->parameters);
            put(out, ")");
        }
        put(out, "` | %s", *member->type ? "`" : "");
        put_escaped(out, member->type);
        put(out, "%s", *member->type ? "`" : "");
        end_row(out, member->name, member->about);
    }
}

static void write_scripting(page *out) {
    put(out, "# Hooks, actors and the world\n\nAll that a Lua hook can use. A `?` marks what may be nil.\n");
    put(out, "\n## Hooks\n\n%s\n\n| Hook | Meaning |\n|---|---|\n", hook_keys.about);
    for (const key_def *key = hook_keys.keys; key < hook_keys.keys + hook_keys.count; key++) {
        put(out, "| `%s(%s)`", key->name, key->parameters);
        end_row(out, key->name, key->about);
    }
    put_members(out, "What `react` met", SCRIPT_HIT, "hit", ".");
    put_members(out, "A tile", SCRIPT_TILE, "tile", ".");
    put(out, "\n## Fields of an actor\n\nIts `vars` are fields too.\n\n| Field | Type | Can be set | Meaning "
             "|\n|---|---|---|---|\n");
    for (int32_t i = 0; i < actor_field_count; i++)
        if (actor_fields[i].flags & FIELD_READ)
            put_field(out, &actor_fields[i]);
    put_members(out, "Methods of an actor", SCRIPT_ACTOR, "self", ":");
    put_members(out, "The world", SCRIPT_WORLD, "world", ".");
    put_members(out, "Drawing", SCRIPT_DRAW, "draw", ".");
}

static void put_param(page *out, const stock_param *param) {
    static const char *const names[] = {[PARAM_ACTION] = "an action",
                                        [PARAM_KIND] = "a kind",
                                        [PARAM_GROUP] = "a group",
                                        [PARAM_SOUND] = "a sound",
                                        [PARAM_WORLD_VAR] = "a world variable"};
    key_def key = key_of_param(param);
    if (!key_is_param(param)) {
        put(out, "| `self.%s` | a variable that it gives the kind | ", param->name);
        if (param->type == PARAM_STATE)
            put(out, "%d", (int)param->number);
        else
            put(out, "nil");
    } else if (key.type == KEY_NAME) {
        put(out, "| `%s` | %s, or false | ", param->name, names[param->type]);
        if (param->text)
            put(out, "\"%s\"", param->text);
        else
            put(out, "none");
    } else {
        put_key(out, &key);
        return;
    }
    end_row(out, param->name, param->about);
}

/* The first behaviour that has the same table of parameters, which may be `behaviour` itself. */
static const stock_behaviour *first_sharer(const stock_behaviour *behaviour) {
    int32_t i = 0;
    while (stock_at(i)->params != behaviour->params || stock_at(i)->param_count != behaviour->param_count)
        i++;
    return stock_at(i);
}

static void put_behaviour(page *out, const stock_behaviour *behaviour) {
    put(out, "\n## %s\n\n", behaviour->name);
    put_about(out, behaviour->name, behaviour->about);
    put(out, "\n\nWorks as%s", behaviour->hooks == STOCK_ANY_HOOK ? " any hook" : "");
    for (unsigned type = 0, named = 0; behaviour->hooks != STOCK_ANY_HOOK && type < HOOK_COUNT; type++)
        if (behaviour->hooks & (1U << type))
            put(out, "%s `%s`", named++ ? "," : "", hook_names[type]);
    put(out, ".\n");
    const stock_behaviour *sharer = first_sharer(behaviour);
    if (behaviour->param_count && sharer != behaviour) {
        put(out, "It has the parameters of [%s](#%s).\n", sharer->name, sharer->name);
    } else if (behaviour->param_count) {
        put(out, "\n| Parameter | Takes | Default | Meaning |\n|---|---|---|---|\n");
        for (int32_t i = 0; i < behaviour->param_count; i++)
            put_param(out, &behaviour->params[i]);
    }
}

static void write_stock(page *out) {
    put(out,
        "# Stock behaviours\n\nHooks that are built in. Write `stock.NAME`, or `stock.NAME { parameter = value }`. A "
        "parameter "
        "that the call leaves\nout comes from the kind's `settings`, and then from its default. A default name that "
        "the game lacks counts as false.\n\n");
    for (int32_t i = 0; stock_at(i); i++)
        put(out, "[%s](#%s)%s\n", stock_at(i)->name, stock_at(i)->name, stock_at(i + 1) ? "," : "");
    for (int32_t i = 0; stock_at(i); i++)
        put_behaviour(out, stock_at(i));
}

/* A checkout on Windows may have added carriage returns. */
static bool matches_file(const page *out, const char *path, report *log) {
    size_t size, length = 0;
    char *text = platform_read_file(&mem_system, path, 2 * (size_t)MAX_PAGE_BYTES, &size, log);
    for (size_t i = 0; text && i < size; i++)
        if (text[i] != '\r')
            text[length++] = text[i];
    bool same = text && length == out->size && memcmp(text, out->text, length) == 0;
    mem_free(&mem_system, text);
    return same || report_error(log, (origin){path, 0},
                                "this page is out of date. Write it afresh with "
                                "`cmake --build build --target reference`.");
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*write)(page *out);
    } pages[] = {{"keys.md", write_keys}, {"scripting.md", write_scripting}, {"stock.md", write_stock}};
    bool checks = argc == 3 && strcmp(argv[1], "--check") == 0;
    if (!checks && (argc != 2 || argv[1][0] == '-')) {
        fputs("usage: write_reference [--check] FOLDER\n", stderr);
        return 2;
    }
    report log = {.memory = &mem_system};
    page *out = malloc(sizeof *out);
    bool good = out != NULL;
    for (size_t i = 0; out && i < COUNT_OF(pages); i++) {
        char path[MAX_PATH_BYTES];
        snprintf(path, sizeof path, "%s/%s", argv[argc - 1], pages[i].name);
        memset(out, 0, sizeof *out);
        put(out, "<!-- Written by tools/reference.c from the engine's tables. Change those, not this page. -->\n");
        pages[i].write(out);
        if (out->incomplete)
            good = report_error(&log, (origin){path, 0}, "this page could not be completed.");
        else
            good &= checks ? matches_file(out, path, &log) : platform_write_file(path, out->text, out->size, &log);
    }
    for (size_t i = 0; i < report_count(&log); i++)
        fprintf(stderr, "%s\n", report_text(&log, i));
    report_clear(&log);
    free(out);
    return !good;
}
