#include "sim/draw_list.h"

void draw_list_begin(draw_list *list, const world *w, point corner) {
    arena_free(&list->pool);
    list->count = 0;
    world *copy = &list->copy;
    *copy = *w;
    copy->drawing = list;
    copy->now.camera.x = corner.x;
    copy->now.camera.y = corner.y;
    copy->script_cost = copy->work = 0;
    copy->failed = FAILURE_NONE;
    copy->ranks = NULL;
}

/* A search needs it. Most frames run no hook, so it is not made until one does. */
static void give_scratch(draw_list *list) {
    size_t slots = (size_t)list->copy.capacity;
    if (!MEM_RESERVE(list->pool.memory, list->scratch, list->scratch_capacity, 2 * slots + 1)) {
        world_fail_no_memory(&list->copy);
        return;
    }
    list->copy.ranks = list->scratch;
    list->copy.found = (void *)(list->scratch + slots);
}

void draw_list_run(draw_list *list, const hook *hooks, const actor *self) {
    if (hooks && !list->copy.ranks)
        give_scratch(list);
    hook_run(hooks, &list->copy, self ? &list->copy.actors[self->slot] : NULL, &(hook_event){HOOK_DRAW});
}

void draw_list_free(draw_list *list) {
    mem_free(list->pool.memory, list->commands);
    mem_free(list->pool.memory, list->scratch);
    arena_free(&list->pool);
}
