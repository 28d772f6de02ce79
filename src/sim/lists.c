#include "sim/lists.h"

#include "base/hash.h"
#include "sim/texts.h"

#include <string.h>

/* What an item and a list count as toward MAX_WORLD_TEXT, which is the same on every machine. */
enum { ITEM_BYTES = 16, LIST_BYTES = 32, LEAST_CAPACITY = 4 };

static void *hold(world *w, size_t count, size_t size, size_t cost) {
    void *block = arena_alloc(&w->texts->held.store, count, size);
    w->texts->held.bytes += count * cost;
    if (!block)
        world_fail_no_memory(w);
    return block;
}

static bool resize(world *w, value_list *list, int32_t capacity) {
    value *items = hold(w, (size_t)capacity, sizeof *items, ITEM_BYTES);
    if (!items)
        return false;
    if (list->count > 0)
        memcpy(items, list->items, (size_t)list->count * sizeof *items);
    list->items = items;
    list->capacity = capacity;
    return true;
}

value_list *list_create(world *w, int32_t capacity) {
    value_list *list = hold(w, 1, sizeof *list, LIST_BYTES);
    return list && resize(w, list, capacity) ? list : NULL;
}

bool list_append(world *w, value_list *list, value item) {
    if (!texts_spend(w, ITEM_BYTES) ||
        (list->count == list->capacity && !resize(w, list, max_of(2 * list->count, LEAST_CAPACITY))))
        return false;
    list->items[list->count++] = item;
    return true;
}

static value_list *copy(world *w, const value_list *from, bool keeps_actors) {
    value_list *list = list_create(w, from->count);
    for (int32_t i = 0; list && i < from->count; i++) {
        value item = from->items[i];
        if (item.type == VALUE_TEXT)
            item.text = texts_hold(w, item.text);
        list->items[list->count++] = item.type == VALUE_REF && !keeps_actors ? (value){0} : item;
    }
    return list;
}

value_list *list_own(world *w, value *var) {
    value_list *list = var->shared ? copy(w, var->list, true) : var->list;
    if (list)
        *var = value_of_list(list);
    return list;
}

bool var_load(world *w, const var_def *def, value *var, value from, bool keeps_actors) {
    if (!value_fits(def->initial, from))
        return true;
    if (from.type == VALUE_TEXT)
        from.text = texts_hold(w, from.text);
    if (from.type == VALUE_LIST)
        from = value_of_list(copy(w, from.list, keeps_actors));
    if (w->failed != FAILURE_NO_MEMORY)
        *var = from;
    return w->failed != FAILURE_NO_MEMORY;
}

void value_pin(const world *w, value *v) {
    if (v->type == VALUE_TEXT)
        v->text = world_pin_text(w, v->text);
    arena *store = &w->texts->pinned.store;
    if (v->type != VALUE_LIST || !(v->list = arena_copy(store, v->list, 1, sizeof *v->list)))
        return;
    value *items = v->list->items = arena_copy(store, v->list->items, (size_t)v->list->count, sizeof *items);
    for (int32_t i = 0; items && i < v->list->count; i++) {
        if (items[i].type == VALUE_REF)
            items[i] = (value){0};
        value_pin(w, &items[i]);
    }
}

/* One that is as it started is shared again, so that what is held depends on the state alone. */
value list_collect(world *w, const var_def *def, value own) {
    bool is_default = own.list->count == def->initial.list->count && value_hash(0, own) == value_hash(0, def->initial);
    value_list *list = is_default ? NULL : copy(w, own.list, true);
    return list ? value_of_list(list) : def->initial;
}

uint64_t value_hash_in(uint64_t hash, const world *w, value v) {
    if (v.type != VALUE_LIST)
        return value_hash(hash, v.type == VALUE_REF && !world_actor(w, v.ref) ? (value){0} : v);
    hash = hash_number(hash_number(hash, v.type), v.list->count);
    for (int32_t i = 0; i < v.list->count; i++)
        hash = value_hash_in(hash, w, v.list->items[i]);
    return hash;
}
