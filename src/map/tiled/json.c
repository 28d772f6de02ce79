/* Parses Tiled's JSON, old and new, into the shape of its XML. yajl streams it, so no tree of values is ever held. */
#include "base/hash.h"
#include "files/json_stream.h"
#include "map/tiled/node.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 2 * MAX_NODE_DEPTH, MAX_OPEN_KEYS = 1 << 22, NUMBER_SIZE = 64 };

/* What is made of an object or a list. */
typedef enum {
    SKIPPED,
    ELEMENT,          /* a node, whose members are its attributes and children */
    ITEMS,            /* each is an element, and a child of the nearest node */
    CELLS,            /* its text is its element's */
    POINTS,           /* a node with the attribute "points" */
    POINT,            /* one of those */
    NAMED_PROPERTIES, /* before Tiled 1.2, properties were by name, and tiles and their properties by id */
    TILES_BY_ID,
    TILE_PROPERTIES_BY_ID,
} role;

typedef struct {
    const char *key;
    bool is_list;
    role role;
    const char *name, *item_name; /* of the node that it makes, if any, and of its items */
} member_rule;

static const member_rule member_rules[] = {
    {"layers", true, ITEMS},
    {"objects", true, ITEMS, NULL, "object"},
    {"chunks", true, ITEMS, NULL, "chunk"},
    {"tilesets", true, ITEMS, NULL, "tileset"},
    {"tiles", true, ITEMS, NULL, "tile"},
    {"properties", true, ITEMS, "properties", "property"},
    {"animation", true, ITEMS, "animation", "frame"},
    {"propertyTypes", true, ITEMS, NULL, "propertytype"},
    {"members", true, ITEMS, "properties", "property"},
    {"useAs", true, CELLS},
    {"data", true, CELLS},
    {"polygon", true, POINTS, "polygon"},
    {"polyline", true, POINTS, "polyline"},
    {"object", false, ELEMENT, "object"},
    {"objectgroup", false, ELEMENT, "objectgroup"},
    {"text", false, ELEMENT, "text"},
    {"tileoffset", false, ELEMENT, "tileoffset"},
    {"tileset", false, ELEMENT, "tileset"},
    {"properties", false, NAMED_PROPERTIES, "properties"},
    {"tiles", false, TILES_BY_ID},
    {"tileproperties", false, TILE_PROPERTIES_BY_ID},
};

/* An object or a list that is open. */
typedef struct {
    member_rule rule;
    int line;
    size_t mark, first_key, offset; /* where it starts among the maker's strings, among the keys and in the text */
    const char *type;               /* what its "type" says, if that names a node; of a property, its value's type */
    const char *text;
    node *first, *last;
} container;

typedef struct {
    uint64_t hash;
    uint32_t at; /* in `key_text` */
    int line;
} open_key;

typedef struct {
    node_maker *maker;
    json_stream stream;
    container open[MAX_DEPTH + 1]; /* the first stands for the document */
    int depth;
    open_key *keys; /* those of every open object */
    char *key_text;
    size_t key_count, key_capacity, key_text_size, key_text_capacity;
    char x[NUMBER_SIZE], y[NUMBER_SIZE]; /* of the open point */
} json_parser;

static bool same(const char *a, const char *b) {
    return a && strcmp(a, b) == 0;
}

static int current_line(json_parser *p) {
    return json_stream_line(&p->stream);
}

/* ---- Keys ---- */

/* The key of the member that is being read, or "" in a list. */
static const char *current_key(const json_parser *p) {
    return p->key_count > p->open[p->depth].first_key ? p->key_text + p->keys[p->key_count - 1].at : "";
}

static bool check_characters(json_parser *p, const unsigned char *text, size_t size) {
    return json_is_text(text, size) || node_fail(p->maker, current_line(p), JSON_NOT_TEXT);
}

static int on_key(void *context, const unsigned char *key, size_t size) {
    json_parser *p = context;
    const allocator *memory = p->maker->pool->memory;
    if (p->key_count == MAX_OPEN_KEYS)
        return node_fail(p->maker, current_line(p), "a JSON object is past the limit of %d keys. Split the file.",
                         MAX_OPEN_KEYS);
    if (!MEM_RESERVE(memory, p->keys, p->key_capacity, p->key_count + 1) ||
        !MEM_RESERVE(memory, p->key_text, p->key_text_capacity, p->key_text_size + size + 1))
        return node_fail_no_memory(p->maker);
    p->keys[p->key_count++] =
        (open_key){hash_bytes(HASH_START, key, size), (uint32_t)p->key_text_size, current_line(p)};
    memcpy(p->key_text + p->key_text_size, key, size);
    p->key_text_size += size;
    p->key_text[p->key_text_size++] = '\0';
    return check_characters(p, key, size);
}

static int compare_keys(const void *left, const void *right) {
    const open_key *a = left, *b = right;
    return a->hash != b->hash ? (a->hash > b->hash) - (a->hash < b->hash) : (a->at > b->at) - (a->at < b->at);
}

/* Forgets the keys of the innermost object, and refuses one that it has twice. */
static void close_keys(json_parser *p) {
    size_t first = p->open[p->depth].first_key;
    if (first == p->key_count)
        return;
    p->key_text_size = p->keys[first].at;
    qsort(p->keys + first, p->key_count - first, sizeof *p->keys, compare_keys);
    for (const open_key *key = p->keys + first + 1; key < p->keys + p->key_count; key++)
        if (same(p->key_text + key[-1].at, p->key_text + key->at))
            node_fail(p->maker, key->line, "the key \"%.60s\" is given twice. Remove one.", p->key_text + key->at);
    p->key_count = first;
}

/* ---- Nodes ---- */

static void push_attribute(node_maker *maker, const char *name, const char *text, size_t size) {
    node_push_string(maker, name);
    write_raw(&maker->pending, text, size);
    write_raw(&maker->pending, "", 1);
}

static void push_text_attribute(node_maker *maker, const char *name, const char *text) {
    push_attribute(maker, name, text, strlen(text));
}

/* Makes a node of what was pushed since `mark`, as a child of the innermost container that is to be one too. */
static node *add_node(json_parser *p, size_t mark, const char *name, int line) {
    container *parent = &p->open[p->depth];
    while (parent > p->open && parent->rule.role != ELEMENT && !parent->rule.name)
        parent--;
    node *made = node_pop(p->maker, mark, name, line);
    if (made && parent->last)
        parent->last->next = made;
    else if (made)
        parent->first = made;
    return parent->last = made;
}

static const char *name_of_type(const char *type, size_t size) {
    static const char *const names[] = {"map", "tileset", "template", "group", "objectgroup", "imagelayer"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strlen(names[i]) == size && memcmp(type, names[i], size) == 0)
            return names[i];
    return size == strlen("tilelayer") && memcmp(type, "tilelayer", size) == 0 ? "layer" : NULL;
}

/* Old files do not say what they are. */
static const char *name_by_keys(const json_parser *p) {
    static const char *const signs[][2] = {{"layers", "map"},      {"data", "layer"},
                                           {"chunks", "layer"},    {"objects", "objectgroup"},
                                           {"object", "template"}, {"tilewidth", "tileset"}};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        for (size_t key = p->open[p->depth].first_key; key < p->key_count; key++)
            if (same(p->key_text + p->keys[key].at, signs[i][0]))
                return signs[i][1];
    return "unknown";
}

/* ---- Values ---- */

static void add_member(json_parser *p, container *element, const char *type, const char *text, size_t size) {
    const char *key = current_key(p);
    size_t mark = p->maker->pending.size;
    if (!element->rule.name &&
        (same(key, "layers") || same(key, "objects") || same(key, "chunks") || same(key, "tilesets"))) {
        node_fail(p->maker, current_line(p), "\"%s\" must be a list, in brackets. Save the file again from Tiled.",
                  key);
    } else if (!type) {
        return;
    } else if (same(key, "data") && same(type, "string")) {
        element->text = node_keep(p->maker, text, size);
    } else if (same(type, "bool") && (same(key, "point") || same(key, "ellipse") || same(key, "capsule"))) {
        if (*text == 't')
            add_node(p, mark, key, current_line(p));
    } else if (*key) {
        push_attribute(p->maker, key, text, size);
        if (same(key, "type") && !element->rule.name)
            element->type = name_of_type(text, size);
        if (same(key, "value") && same(element->rule.name, "property"))
            element->type = type;
    }
}

/* `type` is what Tiled calls a property that has such a value, or NULL for null. */
static int add_value(json_parser *p, const char *type, const char *text, size_t size) {
    container *in = &p->open[p->depth];
    size_t mark = p->maker->pending.size;
    if (in->rule.role == ELEMENT) {
        add_member(p, in, type, text, size);
    } else if (in->rule.role == NAMED_PROPERTIES) {
        push_text_attribute(p->maker, "name", current_key(p));
        push_text_attribute(p->maker, "type", type ? type : "string");
        push_attribute(p->maker, "value", text, size);
        add_node(p, mark, "property", current_line(p));
    } else if (in->rule.role == POINT && (same(current_key(p), "x") || same(current_key(p), "y"))) {
        snprintf(*current_key(p) == 'x' ? p->x : p->y, NUMBER_SIZE, "%.*s", size < NUMBER_SIZE ? (int)size : 0, text);
    } else if (in->rule.role == ITEMS || in->rule.role == POINTS) {
        node_fail(p->maker, current_line(p),
                  "each %s must be a JSON object, in braces. Save the file again from Tiled.",
                  in->rule.role == POINTS ? "point"
                  : in->rule.item_name    ? in->rule.item_name
                                          : "layer");
    }
    return !p->maker->failed;
}

static int on_null(void *context) {
    return add_value(context, NULL, "", 0);
}

static int on_boolean(void *context, int on) {
    return on ? add_value(context, "bool", "true", 4) : add_value(context, "bool", "false", 5);
}

static int on_number(void *context, const char *text, size_t size) {
    json_parser *p = context;
    return p->open[p->depth].rule.role == CELLS ||
           add_value(p, strspn(text, "-0123456789") >= size ? "int" : "float", text, size);
}

static int on_string(void *context, const unsigned char *text, size_t size) {
    return check_characters(context, text, size) && add_value(context, "string", (const char *)text, size);
}

/* ---- Objects and lists ---- */

static member_rule rule_for(const json_parser *p, bool is_list) {
    const member_rule *in = &p->open[p->depth].rule;
    for (size_t i = 0; in->role == ELEMENT && i < COUNT_OF(member_rules); i++)
        if (member_rules[i].is_list == is_list && same(member_rules[i].key, current_key(p)))
            return member_rules[i];
    switch (is_list ? SKIPPED : in->role) {
    case ITEMS: return (member_rule){.role = ELEMENT, .name = in->item_name};
    case POINTS: return (member_rule){.role = POINT};
    case TILES_BY_ID: return (member_rule){.role = ELEMENT, .name = "tile"};
    case TILE_PROPERTIES_BY_ID: return (member_rule){.role = NAMED_PROPERTIES, .name = "properties"};
    default: return (member_rule){.role = SKIPPED};
    }
}

static int open_container(json_parser *p, bool is_list) {
    if (p->depth == MAX_DEPTH)
        return node_fail_too_deep(p->maker, current_line(p));
    container opened = {rule_for(p, is_list),           current_line(p), p->maker->pending.size, p->key_count,
                        json_stream_offset(&p->stream), .text = ""};
    /* What is skipped leaves a text that no reader of a number accepts. */
    if (opened.rule.role == SKIPPED)
        add_value(p, "class", is_list ? "[...]" : "{...}", strlen("[...]"));
    else if (opened.rule.role == POINTS)
        node_push_string(p->maker, "points");
    else if (opened.rule.role == POINT)
        *p->x = *p->y = '\0';
    p->open[++p->depth] = opened;
    return !p->maker->failed;
}

static int on_open_object(void *context) {
    return open_container(context, false);
}

static int on_open_list(void *context) {
    return open_container(context, true);
}

/* The container was a member of a dictionary by id, or an item of a list, or any other member. */
static void add_container(json_parser *p, const container *closed, const char *name) {
    role in = p->open[p->depth].rule.role;
    const node *children = closed->first;
    if (in == TILE_PROPERTIES_BY_ID) {
        node *list = node_pop(p->maker, closed->mark, name, closed->line);
        if (list)
            list->children = children;
        children = list;
        name = "tile";
    }
    if (in == TILES_BY_ID || in == TILE_PROPERTIES_BY_ID)
        push_text_attribute(p->maker, "id", current_key(p));
    node *made = add_node(p, closed->mark, name, closed->line);
    if (made) {
        made->children = children;
        made->text = closed->text;
    }
}

static int on_close(void *context) {
    json_parser *p = context;
    const container *closed = &p->open[p->depth];
    const char *name = closed->rule.name;
    if (closed->rule.role == ELEMENT && !name)
        name = closed->type ? closed->type : name_by_keys(p);
    else if (closed->type)
        push_text_attribute(p->maker, "type", closed->type); /* one that the file gives comes first, and so wins */
    close_keys(p);
    container *parent = &p->open[--p->depth];
    if (closed->rule.role == CELLS) {
        size_t size = json_stream_offset(&p->stream) - 1 - closed->offset;
        parent->text = node_keep(p->maker, p->stream.text + closed->offset, size);
    } else if (closed->rule.role == POINT) {
        char pair[2 * NUMBER_SIZE + 1];
        write_raw(&p->maker->pending, pair, (size_t)snprintf(pair, sizeof pair, "%s,%s ", p->x, p->y));
    } else if (closed->rule.role == POINTS) {
        write_raw(&p->maker->pending, "", 1);
    }
    if (name)
        add_container(p, closed, name);
    return !p->maker->failed;
}

const node *node_parse_json(node_maker *maker, const char *text, size_t size, int line) {
    static const yajl_callbacks callbacks = {.yajl_null = on_null,
                                             .yajl_boolean = on_boolean,
                                             .yajl_number = on_number,
                                             .yajl_string = on_string,
                                             .yajl_start_map = on_open_object,
                                             .yajl_map_key = on_key,
                                             .yajl_end_map = on_close,
                                             .yajl_start_array = on_open_list,
                                             .yajl_end_array = on_close};
    json_parser p = {.maker = maker, .stream = {maker->pool->memory, text, line}, .open = {{.rule.role = ITEMS}}};
    json_outcome outcome = json_stream_run(&p.stream, size, &callbacks, &p);
    if (outcome == JSON_NO_MEMORY)
        node_fail_no_memory(maker);
    else if (outcome == JSON_CUT_SHORT)
        node_fail(maker, p.stream.line, "the JSON is cut short. Save the file again from Tiled.");
    else if (outcome == JSON_BROKEN)
        node_fail(maker, p.stream.line, "the JSON is broken: %s. Mend it here, or save the file again from Tiled.",
                  p.stream.fault);
    mem_free(maker->pool->memory, p.keys);
    mem_free(maker->pool->memory, p.key_text);
    return p.open[0].first;
}
