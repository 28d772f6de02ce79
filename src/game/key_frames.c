#include "game/key_frames.h"

enum {
    AGE_PER_GAP = 4, /* a gap is at most this many times shorter than its age */
    LONGEST_GAP = 512,
    FRESH_GAP = 32, /* at the goal itself, which is where ordinary play always is */
    MAX_COARSENESS = 26,
};

bool key_frame_take(key_frame *frame, const allocator *memory, const world *w) {
    size_t size = snapshot_size(w);
    void *bytes = mem_resize(memory, frame->bytes, size, 1);
    if (!bytes)
        return false;
    snapshot_take(w, bytes);
    *frame = (key_frame){bytes, size, w->now.tick};
    return true;
}

void key_frame_free(key_frame *frame, const allocator *memory) {
    mem_free(memory, frame->bytes);
    *frame = (key_frame){0};
}

static bool is_due(const key_frames *k, int32_t tick, int32_t goal) {
    int64_t gap = tick == goal ? FRESH_GAP : 1;
    while (gap < LONGEST_GAP && 2 * gap * AGE_PER_GAP <= goal - tick)
        gap *= 2;
    return tick % (gap << k->coarseness) == 0;
}

static void drop(key_frames *k, key_frame *frame) {
    k->used -= frame->size;
    key_frame_free(frame, k->memory);
}

static void thin_out(key_frames *k, int32_t goal) {
    size_t kept = 0;
    for (size_t i = 0; i < k->count; i++) {
        if (is_due(k, k->frames[i].tick, goal))
            k->frames[kept++] = k->frames[i];
        else
            drop(k, &k->frames[i]);
    }
    k->count = kept;
}

void key_frames_offer(key_frames *k, const world *w, int32_t goal) {
    if (!is_due(k, w->now.tick, goal))
        return;
    size_t size = snapshot_size(w);
    for (thin_out(k, goal); k->used + size > k->budget; thin_out(k, goal)) {
        if (k->coarseness == MAX_COARSENESS || size > k->budget)
            return;
        k->coarseness++;
    }
    key_frame frame = {0};
    if (MEM_RESERVE(k->memory, k->frames, k->capacity, k->count + 1) && key_frame_take(&frame, k->memory, w)) {
        size_t at = k->count++;
        for (; at > 0 && k->frames[at - 1].tick > frame.tick; at--)
            k->frames[at] = k->frames[at - 1];
        k->frames[at] = frame;
        k->used += frame.size;
    }
}

const key_frame *key_frames_cut(key_frames *k, int32_t tick) {
    while (k->count > 0 && k->frames[k->count - 1].tick > tick)
        drop(k, &k->frames[--k->count]);
    return k->count > 0 ? &k->frames[k->count - 1] : NULL;
}

void key_frames_free(key_frames *k) {
    key_frames_cut(k, NONE);
    mem_free(k->memory, k->frames);
    *k = (key_frames){.memory = k->memory, .budget = k->budget};
}
