/* Parses Tiled's JSON with Jansson.
 *
 * Jansson's tree of a whole map would take 40 bytes a cell and a kilobyte an object, and know no lines. So this steps
 * through the outer braces and brackets, and hands Jansson one key, value or object at a time. */
#include "map/tiled/json_shape.h"

#include <string.h>

/* Of one list or object that Jansson is handed whole. Its tree can be 75 times the size of the text. */
enum { MAX_VALUE_BYTES = 8 << 20 };

typedef struct {
    node_maker *maker;
    const char *at, *end;
    int line, depth;
} cursor;

static const struct {
    const char *json, *xml;
} type_names[] = {
    {"map", "map"},     {"tileset", "tileset"},         {"template", "template"},    {"tilelayer", "layer"},
    {"group", "group"}, {"objectgroup", "objectgroup"}, {"imagelayer", "imagelayer"}};

static void advance(cursor *c, const char *to) {
    for (; c->at < to; c->at++)
        c->line += *c->at == '\n';
}

static char peek(cursor *c) {
    advance(c, c->at + strspn(c->at, " \t\n"));
    return *c->at;
}

static bool accept(cursor *c, char wanted) {
    bool found = peek(c) == wanted;
    c->at += found;
    return found;
}

static bool fail_syntax(const cursor *c, int line, const char *what) {
    return node_fail(c->maker, line, "the JSON is broken: %s. Mend it here, or save the file again from Tiled.", what);
}

static bool fail_expecting(const cursor *c, const char *what) {
    return c->at == c->end ? node_fail(c->maker, c->line, "the JSON is cut short. Save the file again from Tiled.")
                           : fail_syntax(c, c->line, what);
}

static bool nests_too_deep(json_t *json, int room) {
    if (room < 0)
        return true;
    for (size_t i = 0; i < json_array_size(json); i++)
        if (nests_too_deep(json_array_get(json, i), room - 1))
            return true;
    for (void *member = json_object_iter(json); member; member = json_object_iter_next(json, member))
        if (nests_too_deep(json_object_iter_value(member), room - 1))
            return true;
    return false;
}

static json_t *parse_value(cursor *c) {
    json_error_t error;
    bool is_cut = peek(c) != '"' && c->end - c->at > MAX_VALUE_BYTES;
    json_t *json = json_loadb(c->at, is_cut ? MAX_VALUE_BYTES : (size_t)(c->end - c->at),
                              JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &error);
    if (json && !nests_too_deep(json, MAX_NODE_DEPTH)) {
        advance(c, c->at + error.position);
        return json;
    }
    if (json || (*error.text && json_error_code(&error) == json_error_stack_overflow))
        node_fail_too_deep(c->maker, c->line);
    else if (!*error.text || json_error_code(&error) == json_error_out_of_memory)
        node_fail_no_memory(c->maker);
    else if (is_cut && error.position == MAX_VALUE_BYTES)
        node_fail(c->maker, c->line, "this value is past the limit of %d MiB. Split it, or save the file as TMX.",
                  MAX_VALUE_BYTES >> 20);
    else
        fail_syntax(c, c->line + error.line - 1, error.text);
    json_decref(json);
    return NULL;
}

static node *parse_element(cursor *c, const char *name);

static node *parse_object(cursor *c) {
    peek(c);
    int line = c->line;
    json_t *json = parse_value(c);
    node *object = json ? json_shape(c->maker, "object", json, line) : NULL;
    json_decref(json);
    return object;
}

static bool parse_list(cursor *c, json_element *parent, const char *name) {
    c->at++;
    if (accept(c, ']'))
        return true;
    do
        json_element_adopt(parent, name && strcmp(name, "object") == 0 ? parse_object(c) : parse_element(c, name));
    while (!c->maker->failed && accept(c, ','));
    return accept(c, ']') || fail_expecting(c, "',' or ']' expected");
}

/* The numbers are checked when they are read as cells. */
static bool keep_cells(cursor *c, json_element *element) {
    const char *first = c->at + 1, *close = memchr(first, ']', (size_t)(c->end - first));
    advance(c, close ? close + 1 : c->end);
    if (!close)
        return fail_expecting(c, "']' expected");
    element->text = arena_copy_span(c->maker->pool, first, (size_t)(close - first));
    return element->text || node_fail_no_memory(c->maker);
}

static bool parse_member_value(cursor *c, json_element *element, const char *key) {
    static const struct {
        const char *key, *item;
    } lists[] = {
        {"layers", NULL}, {"objects", "object"}, {"chunks", "chunk"}, {"tilesets", "tileset"}, {"tiles", "tile"}};
    bool is_list = peek(c) == '[';
    if (is_list && strcmp(key, "data") == 0)
        return keep_cells(c, element);
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        if (strcmp(key, lists[i].key) == 0 && (is_list || strcmp(key, "tiles") != 0))
            return is_list ? parse_list(c, element, lists[i].item) : fail_expecting(c, "'[' expected");
    int line = c->line;
    json_t *json = parse_value(c);
    if (json)
        json_element_add(element, key, json, line);
    json_decref(json);
    return !c->maker->failed;
}

/* `seen` has the keys so far, and the value of "type". */
static bool parse_member(cursor *c, json_element *element, json_t *seen) {
    if (peek(c) != '"')
        return fail_expecting(c, "a key in double quotes expected");
    json_t *key_json = parse_value(c);
    const char *key = json_string_value(key_json);
    bool ok = key && (accept(c, ':') || fail_expecting(c, "':' expected"));
    if (ok && json_object_get(seen, key))
        ok = node_fail(c->maker, c->line, "the key \"%s\" is given twice. Remove one.", key);
    if (ok) {
        bool is_type = strcmp(key, "type") == 0;
        json_t *json = is_type ? parse_value(c) : json_null();
        if (json && is_type)
            json_element_add(element, key, json, c->line);
        ok = json && (json_object_set_new(seen, key, json) == 0 || node_fail_no_memory(c->maker));
        ok = ok && (is_type || parse_member_value(c, element, key));
    }
    json_decref(key_json);
    return ok;
}

/* Old files do not say what they are. */
static const char *name_by_members(const json_t *seen) {
    const char *type = json_string_value(json_object_get(seen, "type"));
    for (size_t i = 0; type && i < COUNT_OF(type_names); i++)
        if (strcmp(type, type_names[i].json) == 0)
            return type_names[i].xml;
    if (json_object_get(seen, "layers"))
        return "map";
    if (json_object_get(seen, "data") || json_object_get(seen, "chunks"))
        return "layer";
    if (json_object_get(seen, "objects"))
        return "objectgroup";
    return json_object_get(seen, "object") ? "template" : json_object_get(seen, "tilewidth") ? "tileset" : "unknown";
}

/* With no `name`, its members tell what it is. */
static node *parse_element(cursor *c, const char *name) {
    bool ok = accept(c, '{') || fail_expecting(c, "'{' expected");
    ok = ok && (c->depth < MAX_NODE_DEPTH || node_fail_too_deep(c->maker, c->line));
    json_t *seen = ok ? json_object() : NULL;
    if (!ok || !seen) {
        if (ok)
            node_fail_no_memory(c->maker);
        return NULL;
    }
    json_element element = json_element_start(c->maker, c->line);
    c->depth++;
    if (!accept(c, '}')) {
        while (parse_member(c, &element, seen) && accept(c, ',')) {
        }
        if (!accept(c, '}'))
            fail_expecting(c, "',' or '}' expected");
    }
    c->depth--;
    node *made = json_element_finish(&element, name ? name : name_by_members(seen));
    json_decref(seen);
    return made;
}

const node *node_parse_json(node_maker *maker, const char *text, size_t size, int line) {
    cursor c = {maker, text, text + size, line, 0};
    const node *root = parse_element(&c, NULL);
    peek(&c);
    if (root && c.at != c.end)
        fail_syntax(&c, c.line, "there is more after the last '}'");
    return root;
}
