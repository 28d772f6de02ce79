#include "script/define/node.h"

#include <assert.h>
#include <string.h>

node *node_item(const node *table, const char *key) {
    int32_t low = 0, high = table && table->type != NODE_LIST ? table->count : 0;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        int order = strcmp(key, table->items[middle]->key);
        if (order == 0)
            return table->items[middle];
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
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
