/* Applies an object's Tiled properties to the actor that it places. */
#include "base/nearest.h"
#include "files/path.h"
#include "map/level/parts.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { FACING, HEALTH, PATH, DIFFICULTY };

const object_property_info object_properties[OBJECT_PROPERTY_COUNT] = {
    [FACING] = {"facing", "string",
                "Which way it starts: \"right\" or \"left\". A tile object faces as Tiled shows it."},
    [HEALTH] = {"health", "int", "Its health, in place of its kind's. 0 keeps the kind's."},
    [PATH] = {"path", "object", "The polyline or polygon that it follows."},
    [DIFFICULTY] = {"difficulty", "string",
                    "The difficulties that have it, such as \"normal, hard\". Empty means all."},
};

/* One property of one object. */
typedef struct {
    const level_builder *b;
    const map_object *object;
    const map_property *property;
} subject;

static PRINTF_LIKE(2, 3) bool refuse(subject s, const char *format, ...) {
    static const char *const sorts[] = {[PROPERTY_BOOLEAN] = "a bool",
                                        [PROPERTY_OBJECT] = "a link to an object",
                                        [PROPERTY_COMPOUND] = "a class or a list"};
    char fix[REPORT_MAX_TEXT / 2], shown[80];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fix, sizeof fix, format, arguments);
    va_end(arguments);
    double number;
    if (s.property->type == PROPERTY_TEXT)
        snprintf(shown, sizeof shown, "\"%.60s\"", s.property->text);
    else if (property_as_number(s.property, &number))
        snprintf(shown, sizeof shown, "%.15g", number);
    else
        snprintf(shown, sizeof shown, "%s", sorts[s.property->type]);
    return report_error(s.b->log, s.property->where, "\"%s\" of %s (%s) is %s, but %s", s.property->name,
                        level_label(s.object).text, s.object->class_name, shown, fix);
}

/* `*link` is NULL if the property links to nothing. */
static bool follow_link(subject s, const object_link **link) {
    *link = NULL;
    if (s.property->type != PROPERTY_OBJECT && s.property->type != PROPERTY_INTEGER)
        return refuse(s, "it must link to an object. Give the property the type \"object\".");
    int64_t id = s.property->integer;
    if (id == 0)
        return true;
    const object_link *first = s.b->links, *end = first + s.b->link_count;
    for (const object_link *high = end; first < high;) {
        const object_link *middle = first + (high - first) / 2;
        if (middle->id < id)
            first = middle + 1;
        else
            high = middle;
    }
    if (first == end || first->id != id)
        return refuse(s, "the map has no object %lld. Link it again.", (long long)id);
    if (first + 1 < end && first[1].id == id)
        return refuse(s, "several objects have the id %lld. Delete all but one, and place them again.", (long long)id);
    *link = first;
    return true;
}

static void apply_facing(subject s, level_object *placed) {
    if (property_is_one_of(s.property, "left right"))
        placed->faces_left = property_is_one_of(s.property, "left");
    else if (s.property->type != PROPERTY_TEXT || *s.property->text)
        refuse(s, "it must be \"left\" or \"right\".");
}

static void apply_health(subject s, level_object *placed) {
    double health;
    if (property_as_number(s.property, &health) && health == floor(health) && health >= 0 && health <= MAX_HEALTH)
        placed->health = (int32_t)health;
    else
        refuse(s, "it must be a whole number from 0 to %d.", MAX_HEALTH);
}

static void apply_path(subject s, level_object *placed) {
    const object_link *link;
    if (!follow_link(s, &link) || !link)
        return;
    if (link->path == NONE)
        refuse(s, "object %d is no path. Link it to a polyline or a polygon.", link->id);
    placed->path = link->path;
}

static void apply_difficulty(subject s, level_object *placed) {
    const char *text = property_is_short_text(s.property) ? s.property->text : "?";
    unsigned present = 0;
    for (size_t length; *(text += strspn(text, ", ")); text += length) {
        length = strcspn(text, ", ");
        int found = 0;
        while (found < DIFFICULTY_COUNT && !vfs_word_in(difficulty_names[found], text, length))
            found++;
        if (found == DIFFICULTY_COUNT) {
            refuse(s, "it must list some of \"easy\", \"normal\" and \"hard\", with commas between.");
            return;
        }
        present |= 1U << found;
    }
    placed->absent_on = (uint8_t)(present ? ~present & ((1U << DIFFICULTY_COUNT) - 1) : 0);
}

/* Tiled's XML and JSON both write 2.0 as 2, so a whole number takes the type of the default. */
static value number_value(double number, value_type of_default) {
    if (of_default != VALUE_REAL && number == floor(number) && fabs(number) < 0x1p63)
        return value_integer((int64_t)number);
    value real = {.type = VALUE_REAL};
    memcpy(&real.real_bits, &number, sizeof number);
    return real;
}

static bool read_reference(subject s, level_setting *setting) {
    const object_link *link;
    if (!follow_link(s, &link))
        return false;
    setting->link = link ? link->actor : NONE;
    return !link || link->actor != NONE ||
           refuse(s, "object %d has no class, so it is no actor. Give it one, or link to another.", link->id);
}

static bool read_setting(subject s, value_type type, level_setting *setting) {
    double number;
    bool on;
    switch (type) {
    case VALUE_REF: return read_reference(s, setting);
    case VALUE_BOOLEAN:
        if (!property_as_boolean(s.property, &on))
            return refuse(s, "that variable is true or false. Give the property the type \"bool\".");
        setting->value = value_boolean(on);
        return true;
    case VALUE_TEXT:
        if (s.property->type != PROPERTY_TEXT)
            return refuse(s, "that variable is text. Give the property the type \"string\".");
        setting->value = value_text(s.property->text);
        return property_is_short_text(s.property) ||
               refuse(s, "that is longer than the limit of %d bytes. Shorten it.", MAX_TEXT_BYTES);
    default:
        if (!property_as_number(s.property, &number))
            return refuse(s, "that variable is a number. Give the property the type \"int\" or \"float\".");
        setting->value = number_value(number, type);
        return true;
    }
}

static bool is_known(const kind_def *kind, const char *name) {
    for (int i = 0; i < OBJECT_PROPERTY_COUNT; i++)
        if (strcmp(name, object_properties[i].name) == 0)
            return true;
    return FIND_NAMED(kind->vars, kind->var_count, name) != NONE;
}

/* `id` is 0 for the properties of a template or a tile, whose warning is the same for every object. */
static void warn_of_unknown(const level_builder *b, map_properties properties, const kind_def *kind, int32_t id) {
    for (int32_t i = 0; i < properties.count && level_can_warn(b); i++) {
        const map_property *property = &properties.items[i];
        if (is_known(kind, property->name))
            continue;
        nearest guess = nearest_to(property->name);
        for (int known = 0; known < OBJECT_PROPERTY_COUNT; known++)
            nearest_offer(&guess, object_properties[known].name);
        for (int32_t var = 0; var < kind->var_count; var++)
            if (!kind->vars[var].of_stock)
                nearest_offer(&guess, kind->vars[var].name);
        char owner[32] = "";
        if (id)
            snprintf(owner, sizeof owner, " of object %d", id);
        report_warning(b->log, property->where, "the property \"%s\"%s does nothing: \"%s\" has no such variable.%s",
                       property->name, owner, kind->name, nearest_hint(&guess));
    }
}

bool level_apply_properties(level_builder *b, const map_object *object, level_object *placed) {
    static void (*const apply[OBJECT_PROPERTY_COUNT])(subject, level_object *) = {
        [FACING] = apply_facing, [HEALTH] = apply_health, [PATH] = apply_path, [DIFFICULTY] = apply_difficulty};
    const kind_def *kind = placed->kind;
    level_setting settings[MAX_VARS];
    subject s = {b, object, NULL};
    for (int i = 0; i < OBJECT_PROPERTY_COUNT; i++) {
        s.property = map_object_property(b->map, object, object_properties[i].name);
        if (s.property && FIND_NAMED(kind->vars, kind->var_count, s.property->name) == NONE)
            apply[i](s, placed);
    }
    for (int32_t var = 0; var < kind->var_count; var++) {
        s.property = map_object_property(b->map, object, kind->vars[var].name);
        settings[placed->setting_count] = (level_setting){.var = var, .link = NONE};
        if (s.property && read_setting(s, kind->vars[var].initial.type, &settings[placed->setting_count]))
            placed->setting_count++;
    }
    for (const map_object *from = object; from; from = from->template)
        warn_of_unknown(b, from->properties, kind, from == object ? object->id : 0);
    warn_of_unknown(b, b->map->tiles[object->tile & TILE_INDEX_MASK].properties, kind, 0);
    placed->settings = arena_copy(b->pool, settings, (size_t)placed->setting_count, sizeof *settings);
    return placed->settings || report_no_memory(b->log);
}
