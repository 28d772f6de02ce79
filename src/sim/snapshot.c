#include "sim/snapshot.h"

#include "sim/lists.h"
#include "sim/texts.h"

#include <string.h>

typedef enum { MEASURE, TAKE, RESTORE } direction;

/* One walk over the state serves all three jobs, so that they cannot disagree. */
typedef struct {
    direction way;
    unsigned char *bytes;
    size_t at;
} transfer;

static ALWAYS_INLINE void carry(transfer *t, void *state, size_t count, size_t size) {
    if (t->way == TAKE)
        memcpy(t->bytes + t->at, state, count * size);
    else if (t->way == RESTORE)
        memcpy(state, t->bytes + t->at, count * size);
    t->at += count * size;
}

static void carry_text(transfer *t, world *w, const char **place) {
    if (t->way == RESTORE) {
        const char *text = (const char *)t->bytes + t->at;
        *place = texts_hold(w, text);
        t->at += strlen(text) + 1;
    } else {
        carry(t, (char *)*place, strlen(*place) + 1, 1);
    }
}

/* If memory runs out, it still passes over all the bytes. */
static void carry_held(world *w, const var_def *def, value *var, void *context) {
    transfer *t = context;
    if (var->type == VALUE_TEXT) {
        carry_text(t, w, &var->text);
        return;
    }
    int32_t count = t->way == RESTORE ? 0 : var->list->count;
    carry(t, &count, 1, sizeof count);
    value_list *list = t->way == RESTORE ? list_create(w, count) : var->list;
    for (int32_t i = 0; i < count; i++) {
        value lost = {0}, *item = list ? &list->items[i] : &lost;
        carry(t, item, 1, sizeof *item);
        if (item->type == VALUE_TEXT)
            carry_text(t, w, &item->text);
    }
    if (t->way == RESTORE && list)
        list->count = count;
    if (t->way == RESTORE)
        *var = list ? value_of_list(list) : def->initial;
}

/* Each part's size follows from the parts before it. The terrain's edits come last, and are not carried here. */
static ALWAYS_INLINE void carry_tables(transfer *t, world *w) {
    carry(t, &w->now, 1, sizeof w->now);
    size_t slots = (size_t)w->now.slots_used;
    carry(t, w->actors, slots, sizeof *w->actors);
    carry(t, w->vars, (size_t)w->defs->var_count, sizeof *w->vars);
    carry(t, w->pierced, (size_t)w->now.pierced_used, sizeof *w->pierced);
    carry(t, w->emissions, (size_t)w->now.effects.emission_count, sizeof *w->emissions);
    carry(t, w->set_words, SET_COUNT * bitset_words(w->capacity), sizeof *w->set_words);
    carry(t, w->grid.buckets, grid_bucket_count(&w->grid), sizeof *w->grid.buckets);
    carry(t, w->grid.links, slots * GRID_LINKS, sizeof *w->grid.links);
    carry(t, w->grid.tiers, grid_tier_count(w->defs), sizeof *w->grid.tiers);
    for (const actor *a = w->actors; a < w->actors + slots; a++) {
        if (a->kind && a->kind->var_count > 0)
            carry(t, actor_vars(w, a), (size_t)a->kind->var_count, sizeof(value));
        if (a->shot_state != SHOT_NONE || a->solid)
            carry(t, &w->extras[a->slot], 1, sizeof *w->extras);
    }
    transfer rest = *t; /* a copy, so that the compiler still knows which way `t` goes */
    texts_visit(w, carry_held, &rest);
    t->at = rest.at;
}

static ALWAYS_INLINE size_t carry_out(direction way, const world *w, void *bytes) {
    transfer t = {way, bytes, 0};
    world *source = (world *)w; /* only RESTORE changes it */
    carry_tables(&t, source);
    carry(&t, source->terrain.layer_on, 1, sizeof w->terrain.layer_on);
    carry(&t, &source->terrain.edit_count, 1, sizeof w->terrain.edit_count);
    carry(&t, source->terrain.edits, w->terrain.edit_count, sizeof *w->terrain.edits);
    return t.at;
}

size_t snapshot_size(const world *w) {
    return carry_out(MEASURE, w, NULL);
}

void snapshot_take(const world *w, void *bytes) {
    carry_out(TAKE, w, bytes);
}

bool snapshot_restore(world *w, const void *bytes) {
    size_t old_used = (size_t)w->now.slots_used, edit_count = 0;
    uint8_t layer_on[sizeof w->terrain.layer_on];
    transfer t = {RESTORE, (unsigned char *)bytes, 0};
    w->failed = FAILURE_NONE;
    carry_tables(&t, w);
    carry(&t, layer_on, 1, sizeof layer_on);
    carry(&t, &edit_count, 1, sizeof edit_count);
    terrain_restore(&w->terrain, t.bytes + t.at, edit_count, layer_on);
    terrain_animate(&w->terrain, w->now.tick);

    size_t used = (size_t)w->now.slots_used;
    if (old_used > used) {
        memset(w->actors + used, 0, (old_used - used) * sizeof *w->actors);
        memset(w->grid.links + used * GRID_LINKS, 0, (old_used - used) * GRID_LINKS * sizeof *w->grid.links);
    }
    w->event_count = 0;
    texts_collect(w);
    return !w->failed;
}
