#include "author/check/background.h"

#include "author/check/check.h"
#include "author/new/refresh.h"

#include <pthread.h>

typedef struct {
    arena pool;
    content_options options; /* `game` is NULL if there is no request */
    const content_options *edited;
} request;

struct background_check {
    const allocator *memory;
    request waiting;

    /* While `is_running`, these belong to the thread. */
    request current;
    report found;

    pthread_t thread;
    bool is_running;
    atomic_bool cancelled, is_done;
};

background_check *background_check_create(const allocator *memory) {
    background_check *b = mem_alloc(memory, 1, sizeof *b);
    if (b)
        *b = (background_check){memory, {{.memory = memory}}, {{.memory = memory}}, {.memory = memory}};
    return b;
}

void background_check_free(background_check *b) {
    if (!b)
        return;
    b->cancelled = true;
    if (b->is_running)
        pthread_join(b->thread, NULL);
    arena_free(&b->waiting.pool);
    arena_free(&b->current.pool);
    report_clear(&b->found);
    mem_free(b->memory, b);
}

bool background_check_start(background_check *b, const content_options *options, const content_options *edited,
                            report *log) {
    request next = {{.memory = b->memory}, *options, edited};
    const char **mods = arena_alloc(&next.pool, (size_t)options->mod_count, sizeof *mods);
    bool ok = mods && (next.options.game = arena_copy_text(&next.pool, options->game)) != NULL;
    for (int32_t i = 0; ok && i < options->mod_count; i++)
        ok = (mods[i] = arena_copy_text(&next.pool, options->mods[i])) != NULL;
    next.options.mods = mods;
    b->cancelled = true;
    arena_free(&b->waiting.pool);
    next.options.game = ok ? next.options.game : NULL;
    b->waiting = next;
    return ok || report_no_memory(log);
}

static void *run(void *context) {
    background_check *b = context;
    if (b->current.edited)
        refresh_watched(b->memory, b->current.edited, &b->found);
    check_game(b->memory, &b->current.options, &b->cancelled, &(check_summary){0}, &b->found);
    b->is_done = true;
    return NULL;
}

const report *background_check_poll(background_check *b) {
    if (b->is_running && b->is_done) {
        pthread_join(b->thread, NULL);
        b->is_running = false;
        if (!b->cancelled)
            return &b->found;
    }
    if (b->is_running || !b->waiting.options.game)
        return NULL;
    arena_free(&b->current.pool);
    report_clear(&b->found);
    b->current = b->waiting;
    b->waiting = (request){{.memory = b->memory}};
    b->cancelled = b->is_done = false;
    b->is_running = pthread_create(&b->thread, NULL, run, b) == 0;
    if (!b->is_running)
        report_no_memory(&b->found);
    return b->is_running ? NULL : &b->found;
}
