/* Applies an object's Tiled properties to the actor that it places. */
#include "map/level/parts.h"
#include "sim/lists.h"

#include <stdio.h>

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

/* NULL if the property links to nothing, or is refused. */
static const object_link *follow_link(subject s) {
    const object_link *links = s.b->links;
    if (s.property->type != PROPERTY_OBJECT && s.property->type != PROPERTY_INTEGER) {
        refuse(s, "it must link to an object. Give the property the type \"object\".");
        return NULL;
    }
    long long id = s.property->integer;
    const object_link *link = id > 0 && id <= INT32_MAX ? bsearch(&(object_link){(int32_t)id}, links, s.b->link_count,
                                                                  sizeof *links, level_compare_links)
                                                        : NULL;
    if (id != 0 && !link)
        refuse(s, "the map has no object %lld. Link it again.", id);
    else if (link && ((link > links && link[-1].id == id) || (link + 1 < links + s.b->link_count && link[1].id == id)))
        refuse(s, "several objects have the id %lld. Delete all but one, and place them again.", id);
    else
        return link;
    return NULL;
}

static void apply_facing(subject s, level_object *placed) {
    if (property_is_one_of(s.property, "left right"))
        placed->faces_left = property_is_one_of(s.property, "left") || (s.property->is_default && placed->faces_left);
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
    const object_link *link = follow_link(s);
    if (!link)
        return;
    if (link->path == NONE)
        refuse(s, "object %d is no path. Link it to a polyline or a polygon.", link->id);
    placed->path = link->path;
}

static void apply_difficulty(subject s, level_object *placed) {
    unsigned present = 0;
    if (!property_as_set(s.property, difficulty_names, DIFFICULTY_COUNT, &present))
        refuse(s, "it must list some of \"easy\", \"normal\" and \"hard\", with commas between.");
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

static value item_value(const char *text) {
    double number = 0;
    if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0)
        return value_boolean(*text == 't');
    return map_text_as_number(text, &number) ? number_value(number, VALUE_INTEGER) : value_text(text);
}

/* Its items have commas or line ends between them. */
static value list_value(subject s) {
    value items[MAX_DEFAULT_ITEMS];
    int32_t count = 0;
    const char *at = s.property->text;
    if (!property_is_short_text(s.property)) {
        refuse(s, "that variable is a list. Give it a \"string\" of at most %d bytes, such as \"key, 3\".",
               MAX_TEXT_BYTES);
        return (value){0};
    }
    for (size_t length; *(at += strspn(at, ", \t\r\n")); at += length) {
        if (count == MAX_DEFAULT_ITEMS) {
            refuse(s, "a list starts with at most %d items. Remove some.", MAX_DEFAULT_ITEMS);
            return (value){0};
        }
        for (length = strcspn(at, ",\r\n"); strchr(" \t", at[length - 1]);)
            length--;
        const char *text = report_if_null(s.b->log, arena_copy_span(s.b->pool, at, length));
        items[count++] = item_value(text ? text : "");
    }
    value_list made = {arena_copy(s.b->pool, items, (size_t)count, sizeof *items), count, count};
    value_list *list = report_if_null(s.b->log, made.items ? arena_copy(s.b->pool, &made, 1, sizeof made) : NULL);
    return list ? (value){VALUE_LIST, .shared = true, .list = list} : (value){0};
}

/* A refusal fails the level, so what it leaves in the setting is never used. */
static level_setting read_setting(subject s, int32_t var, value_type type) {
    level_setting setting = {.var = var, .link = NONE};
    if (type == VALUE_REF) {
        const object_link *link = follow_link(s);
        if (link && link->actor == NONE)
            refuse(s, "object %d has no class, so it is no actor. Give it one, or link to another.", link->id);
        setting.link = link ? link->actor : NONE;
    } else if (type == VALUE_BOOLEAN) {
        bool on = false;
        if (!property_as_boolean(s.property, &on))
            refuse(s, "that variable is true or false. Give the property the type \"bool\".");
        setting.value = value_boolean(on);
    } else if (type == VALUE_LIST) {
        setting.value = list_value(s);
    } else if (type == VALUE_TEXT) {
        if (s.property->type != PROPERTY_TEXT)
            refuse(s, "that variable is text. Give the property the type \"string\".");
        else if (!property_is_short_text(s.property))
            refuse(s, "that is longer than the limit of %d bytes. Shorten it.", MAX_TEXT_BYTES);
        setting.value = value_text(s.property->text);
    } else {
        double number = 0;
        if (!property_as_number(s.property, &number))
            refuse(s, "that variable is a number. Give the property the type \"int\" or \"float\".");
        setting.value = number_value(number, type);
    }
    return setting;
}

/* `id` is 0 for the properties of a template or a tile, whose warning is the same for every object. */
static void warn_of_unknown(const level_builder *b, map_properties properties, const kind_def *kind, int32_t id) {
    for (int32_t i = 0; i < properties.count && level_can_warn(b); i++) {
        const map_property *property = &properties.items[i];
        if (SCAN_NAMED(object_properties, OBJECT_PROPERTY_COUNT, property->name) != NONE ||
            FIND_NAMED(kind->vars, kind->var_count, property->name) != NONE)
            continue;
        nearest guess = nearest_to(property->name);
        NEAREST_OFFER_ALL(&guess, object_properties, OBJECT_PROPERTY_COUNT);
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
        s.property = level_heed(b, map_object_property(b->map, object, object_properties[i].name));
        if (s.property && FIND_NAMED(kind->vars, kind->var_count, s.property->name) == NONE)
            apply[i](s, placed);
    }
    for (int32_t var = 0; var < kind->var_count; var++) {
        s.property = level_heed(b, map_object_property(b->map, object, kind->vars[var].name));
        if (s.property)
            settings[placed->setting_count++] = read_setting(s, var, kind->vars[var].initial.type);
    }
    for (const map_object *from = object; from; from = from->template)
        warn_of_unknown(b, from->properties, kind, from == object ? object->id : 0);
    warn_of_unknown(b, b->map->tiles[object->tile & TILE_INDEX_MASK].properties, kind, 0);
    placed->settings = arena_copy(b->pool, settings, (size_t)placed->setting_count, sizeof *settings);
    return placed->settings || report_no_memory(b->log);
}
