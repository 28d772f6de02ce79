/* project.c: a Tiled project in which every kind is a class with its variables. */
#include "author/new/parts.h"
#include "map/level_build.h"
#include "script/words.h"

#include <inttypes.h>
#include <string.h>

/* The name of the enum of `facing`. */
#define FACING_TYPE "left or right"

typedef struct {
    const char *name, *type;
    value initial;
} member;

typedef struct {
    const char *name;
    bool is_kind; /* else a class of tiles */
    member members[MAX_VARS + OBJECT_PROPERTY_COUNT];
    int32_t member_count;
} tiled_class;

static const char *type_of(value v) {
    static const char *const names[] = {[VALUE_REF] = "object",
                                        [VALUE_BOOLEAN] = "bool",
                                        [VALUE_INTEGER] = "int",
                                        [VALUE_REAL] = "float",
                                        [VALUE_TEXT] = "string"};
    return names[v.type];
}

static bool follows_paths(const kind_def *kind) {
    for (const action_def *action = kind->actions; action < kind->actions + kind->action_count; action++)
        for (int type = 0; type < HOOK_COUNT; type++)
            for (const hook *h = action->hooks[type]; h; h = h->next)
                if (!script_is_hook(h) && strcmp(((const stock_behaviour *)h->context)->name, "follow_path") == 0)
                    return true;
    return false;
}

/* The engine's own properties are offered only where they do something. */
static void add_property(tiled_class *made, const kind_def *kind, const object_property_info *property) {
    const char *name = property->name;
    if (FIND_NAMED(kind->vars, kind->var_count, name) != NONE || (strcmp(name, "health") == 0 && kind->health == 0) ||
        (strcmp(name, "path") == 0 && !follows_paths(kind)))
        return;
    value initial = strcmp(name, "health") == 0 ? value_integer(kind->health)
                    : strcmp(name, "path") == 0 ? (value){0}
                                                : value_text(strcmp(name, "facing") == 0 ? "right" : "");
    made->members[made->member_count++] = (member){name, property->type, initial};
}

/* The kinds come first, and then the classes of tiles. `name` is NULL for one of those that a kind has taken. */
static tiled_class class_at(const definitions *defs, int32_t index) {
    if (index >= defs->kind_count) {
        tile_class class = (tile_class)(index - defs->kind_count + TILE_SCENERY + 1);
        return (tiled_class){definitions_kind(defs, tile_class_names[class]) ? NULL : tile_class_names[class],
                             false,
                             {{"left", "int", value_integer(0)}, {"right", "int", value_integer(0)}},
                             class == TILE_SLOPE || class == TILE_CEILING_SLOPE ? 2 : 0};
    }
    const kind_def *kind = &defs->kinds[index];
    tiled_class made = {kind->name, true};
    for (const var_def *var = kind->vars; var < kind->vars + kind->var_count; var++)
        if (!var->of_stock)
            made.members[made.member_count++] = (member){var->name, type_of(var->initial), var->initial};
    for (int i = 0; i < OBJECT_PROPERTY_COUNT; i++)
        add_property(&made, kind, &object_properties[i]);
    return made;
}

static int32_t class_count(const definitions *defs) {
    return defs->kind_count + TILE_CLASS_COUNT - 1;
}

/* Kinds of one group share a colour. */
static const char *colour_of(const definitions *defs, int32_t index) {
    static const char *const colours[] = {"ffc533", "de3a45", "3570d4", "4dae4a", "e066b5", "2a9296", "f5822e"};
    return index < defs->kind_count ? colours[(size_t)(defs->kinds[index].group + 1) % COUNT_OF(colours)] : "a0a0a4";
}

static bool is_facing(const member *m) {
    return strcmp(m->name, "facing") == 0 && m->initial.type == VALUE_TEXT && strcmp(m->initial.text, "right") == 0;
}

/* Anything but text. */
static void write_plain(byte_writer *out, value v) {
    double real;
    memcpy(&real, &v.real_bits, sizeof real);
    if (v.type == VALUE_BOOLEAN)
        write_format(out, "%s", v.integer ? "true" : "false");
    else if (v.type == VALUE_REAL)
        write_format(out, "%.15g", real);
    else
        write_format(out, "%" PRId64, v.type == VALUE_INTEGER ? v.integer : 0);
}

static void write_json_member(byte_writer *out, const member *m) {
    write_format(out, "\n        { \"name\": \"");
    write_quoted_text(out, m->name);
    write_format(out, "\", \"type\": \"%s\", %s\"value\": ", m->type,
                 is_facing(m) ? "\"propertyType\": \"" FACING_TYPE "\", " : "");
    if (m->initial.type == VALUE_TEXT) {
        write_format(out, "\"");
        write_quoted_text(out, m->initial.text);
        write_format(out, "\"");
    } else {
        write_plain(out, m->initial);
    }
    write_format(out, " }");
}

void write_project(byte_writer *out, const definitions *defs) {
    write_format(out,
                 "{\n  \"folders\": [\".\"],\n  \"objectTypesFile\": \"" OBJECT_TYPES_PATH "\",\n"
                 "  \"propertyTypes\": [\n"
                 "    { \"id\": 1, \"name\": \"" FACING_TYPE "\", \"type\": \"enum\", \"storageType\": \"string\",\n"
                 "      \"values\": [\"right\", \"left\"], \"valuesAsFlags\": false }");
    for (int32_t i = 0; i < class_count(defs); i++) {
        tiled_class class = class_at(defs, i);
        if (!class.name)
            continue;
        write_format(out, ",\n    { \"id\": %d, \"name\": \"", (int)i + 2);
        write_quoted_text(out, class.name);
        write_format(out,
                     "\", \"type\": \"class\", \"color\": \"#ff%s\", \"useAs\": [%s\"tile\"],\n      \"members\": [",
                     colour_of(defs, i), class.is_kind ? "\"object\", " : "");
        for (int32_t m = 0; m < class.member_count; m++) {
            write_format(out, "%s", m ? "," : "");
            write_json_member(out, &class.members[m]);
        }
        write_format(out, "] }");
    }
    write_format(out, "\n  ]\n}\n");
}

static void write_xml_member(byte_writer *out, const member *m) {
    write_format(out, "  <property name=\"");
    write_xml_text(out, m->name);
    write_format(out, "\" type=\"%s\" %sdefault=\"", m->type, is_facing(m) ? "propertytype=\"" FACING_TYPE "\" " : "");
    if (m->initial.type == VALUE_TEXT)
        write_xml_text(out, m->initial.text);
    else
        write_plain(out, m->initial);
    write_format(out, "\"/>\n");
}

void write_object_types(byte_writer *out, const definitions *defs) {
    write_format(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<objecttypes>\n");
    for (int32_t i = 0; i < class_count(defs); i++) {
        tiled_class class = class_at(defs, i);
        if (!class.name)
            continue;
        write_format(out, " <objecttype name=\"");
        write_xml_text(out, class.name);
        write_format(out, "\" color=\"#%s\">\n", colour_of(defs, i));
        for (int32_t m = 0; m < class.member_count; m++)
            write_xml_member(out, &class.members[m]);
        write_format(out, " </objecttype>\n");
    }
    write_format(out, "</objecttypes>\n");
}
