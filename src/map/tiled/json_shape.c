#include "map/tiled/json_shape.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>

json_element json_element_start(node_maker *maker, int line) {
    return (json_element){.maker = maker, .mark = maker->used, .line = line, .text = ""};
}

void json_element_adopt(json_element *element, node *child) {
    if (!child)
        return;
    if (element->last)
        element->last->next = child;
    else
        element->first = child;
    element->last = child;
}

node *json_element_finish(json_element *element, const char *name) {
    node *n = node_pop(element->maker, element->mark, name, element->line);
    if (n) {
        n->children = element->first;
        n->text = element->text;
    }
    return n;
}

static void finish_into(json_element *parent, json_element *child, const char *name) {
    json_element_adopt(parent, json_element_finish(child, name));
}

/* A list or an object is pushed as text that no reader of a number accepts. */
static void push_value(node_maker *maker, const json_t *json) {
    char number[32];
    const char *text = json_is_string(json) ? json_string_value(json) : number;
    if (json_is_integer(json)) {
        snprintf(number, sizeof number, "%" JSON_INTEGER_FORMAT, json_integer_value(json));
    } else if (json_is_real(json)) {
        snprintf(number, sizeof number, "%.17g", json_real_value(json));
        char *mark = strchr(number, *localeconv()->decimal_point);
        if (mark)
            *mark = '.';
    } else if (json_is_boolean(json)) {
        text = json_is_true(json) ? "true" : "false";
    } else if (!json_is_string(json)) {
        text = json_is_array(json) ? "[...]" : json_is_object(json) ? "{...}" : "";
    }
    node_push(maker, text, strlen(text));
}

static void add_attribute(json_element *element, const char *key, const json_t *json) {
    if (!*key || !json || json_is_null(json))
        return;
    node_push_string(element->maker, key);
    push_value(element->maker, json);
    node_push(element->maker, "", 1);
}

static void add_text_attribute(json_element *element, const char *key, const char *text) {
    node_push_string(element->maker, key);
    node_push_string(element->maker, text);
}

static const char *type_of(const json_t *json) {
    if (json_is_number(json))
        return json_is_integer(json) ? "int" : "float";
    return json_is_boolean(json) ? "bool" : json_is_object(json) || json_is_array(json) ? "class" : "string";
}

static void add_property(json_element *list, const char *name, const char *type, const json_t *json) {
    json_element property = json_element_start(list->maker, list->line);
    add_text_attribute(&property, "name", name ? name : "");
    add_text_attribute(&property, "type", type ? type : type_of(json));
    add_attribute(&property, "value", json);
    finish_into(list, &property, "property");
}

/* Before Tiled 1.2 they were a dictionary. */
static void add_properties(json_element *element, json_t *json, int line) {
    json_element list = json_element_start(element->maker, line);
    const char *name;
    size_t index;
    json_t *item;
    json_object_foreach (json, name, item)
        add_property(&list, name, NULL, item);
    json_array_foreach (json, index, item)
        add_property(&list, json_string_value(json_object_get(item, "name")),
                     json_string_value(json_object_get(item, "type")), json_object_get(item, "value"));
    finish_into(element, &list, "properties");
}

static void add_points(json_element *element, const char *key, const json_t *json, int line) {
    json_element shape = json_element_start(element->maker, line);
    node_push_string(shape.maker, "points");
    size_t index;
    const json_t *item;
    json_array_foreach (json, index, item) {
        push_value(shape.maker, json_object_get(item, "x"));
        node_push(shape.maker, ",", 1);
        push_value(shape.maker, json_object_get(item, "y"));
        node_push(shape.maker, " ", 1);
    }
    node_push(shape.maker, "", 1);
    finish_into(element, &shape, key);
}

static void add_members(json_element *element, json_t *json) {
    const char *key;
    json_t *member;
    json_object_foreach (json, key, member)
        json_element_add(element, key, member, element->line);
}

/* Before Tiled 1.2, tiles and their properties were two dictionaries, by id. */
static void add_tiles_by_id(json_element *element, json_t *json, bool are_properties, int line) {
    const char *id;
    json_t *item;
    json_object_foreach (json, id, item) {
        json_element tile = json_element_start(element->maker, line);
        add_text_attribute(&tile, "id", id);
        if (are_properties)
            add_properties(&tile, item, line);
        else
            add_members(&tile, item);
        finish_into(element, &tile, "tile");
    }
}

static void add_each(json_element *element, const char *name, const json_t *json, int line) {
    size_t index;
    json_t *item;
    json_array_foreach (json, index, item)
        json_element_adopt(element, json_shape(element->maker, name, item, line));
}

static void add_container(json_element *element, const char *key, json_t *json, int line) {
    if (strcmp(key, "properties") == 0) {
        add_properties(element, json, line);
    } else if (strcmp(key, "polygon") == 0 || strcmp(key, "polyline") == 0) {
        add_points(element, key, json, line);
    } else if (strcmp(key, "tiles") == 0 || strcmp(key, "tileproperties") == 0) {
        add_tiles_by_id(element, json, strcmp(key, "tiles") != 0, line);
        add_each(element, "tile", json, line);
    } else if (strcmp(key, "animation") == 0) {
        json_element frames = json_element_start(element->maker, line);
        add_each(&frames, "frame", json, line);
        finish_into(element, &frames, key);
    } else if (strcmp(key, "tileoffset") == 0 || strcmp(key, "tileset") == 0 || strcmp(key, "object") == 0) {
        json_element_adopt(element, json_shape(element->maker, key, json, line));
    } else {
        add_attribute(element, key, json);
    }
}

void json_element_add(json_element *element, const char *key, json_t *json, int line) {
    if (json_is_object(json) || json_is_array(json)) {
        add_container(element, key, json, line);
    } else if (json_is_true(json) && strcmp(key, "point") == 0) {
        json_element_adopt(element, node_pop(element->maker, element->maker->used, key, line));
    } else if (json_is_string(json) && strcmp(key, "data") == 0) {
        size_t mark = element->maker->used;
        push_value(element->maker, json);
        element->text = node_pop_text(element->maker, mark);
    } else {
        add_attribute(element, key, json);
    }
}

node *json_shape(node_maker *maker, const char *name, json_t *json, int line) {
    if (!json_is_object(json)) {
        node_fail(maker, line, "each %s must be a JSON object, in braces. Save the file again from Tiled.", name);
        return NULL;
    }
    json_element element = json_element_start(maker, line);
    add_members(&element, json);
    return json_element_finish(&element, name);
}
