#include "script/define/node.h"

#include <assert.h>
#include <string.h>

static int compare_to_key(const void *key, const void *item) {
    return strcmp(key, (*(node *const *)item)->key);
}

node *node_item(const node *table, const char *key) {
    if (node_count(table) == 0 || table->type == NODE_LIST)
        return NULL;
    node *const *found = bsearch(key, table->items, (size_t)table->count, sizeof *found, compare_to_key);
    return found ? *found : NULL;
}

static const key_def *key_in(section s, const char *name) {
    const key_def *key = keys_find(s.keys, name);
    assert(key);
    return key;
}

const node *section_written(section s, const char *key) {
    const node *own = node_item(s.own, key);
    return own ? own : node_item(s.inherited, key);
}

const node *section_node(section s, const char *key) {
    const node *n = section_written(s, key);
    return node_is_false(n) ? NULL : n;
}

section section_table(section s, const char *key) {
    return (section){key_in(s, key)->table, section_node(s, key), NULL};
}

int32_t node_number(const node *n, const key_def *key) {
    if (n->type == NODE_BOOLEAN && n->whole && (key->flags & KEY_OR_TRUE))
        return key->number;
    return n->type == NODE_NUMBER && key->type == KEY_LENGTH ? n->length : n->whole;
}

int32_t section_number(section s, const char *key) {
    const key_def *rule = key_in(s, key);
    const node *n = section_written(s, key);
    if (n)
        return node_number(n, rule);
    return rule->flags & KEY_OR_TRUE ? 0 : rule->number;
}

int32_t section_number_or(section s, const char *key, int32_t otherwise) {
    return section_node(s, key) ? section_number(s, key) : otherwise;
}
