/* The benchmark's stopwatch. Each mode prints one number: microseconds of processor time, the least of several tries.
 *
 *     measure tick GAME LEVEL        a tick with no button held
 *     measure replay GAME FILE       a tick of a replay, on average
 *     measure snapshot GAME FILE     taking and restoring a snapshot, half way through it
 *     measure draw GAME FILE         drawing a frame of it, on average
 *     measure draw-level GAME LEVEL  drawing a level's first frame. A mod may follow, here and above
 *     measure window                 opens an empty window, says so, and waits for its input to end
 */
#include "game/replay.h"
#include "media/probe.h"
#include "media/window.h"
#include "sim/snapshot.h"
#include "ui/view/hud.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { TRIES = 7, WARM_TICKS = 10, DRAW_EVERY = 16, SNAPSHOTS = 500 };

typedef struct {
    report log;
    content *game;
    play *p;
    world *w;
    void *start; /* a snapshot of tick 0 */
    renderer *r;
    scene *view;
    bitmap canvas;
} bench;

static void need(bool done, const bench *b) {
    if (done)
        return;
    fprintf(stderr, "measure: %s%s\n", report_first_error(&b->log), b->p ? play_world(b->p)->failure : "");
    exit(1);
}

static double microseconds(void) {
    return (double)clock() * 1e6 / CLOCKS_PER_SEC;
}

static void *take(const bench *b) {
    void *bytes = malloc(snapshot_size(b->w));
    need(bytes != NULL, b);
    snapshot_take(b->w, bytes);
    return bytes;
}

/* Goes on from where the world is to tick `last` of the replay. */
static void run_to(const bench *b, int32_t last) {
    while (b->w->now.tick < last)
        need(world_step(b->w, play_buttons(b->p, b->w->now.tick + 1)), b);
}

static double time_tick(bench *b) {
    int ticks = 0;
    double start = microseconds();
    /* Long enough for the clock's grain not to matter, and for a hop to come round. */
    while (ticks < 24 || microseconds() - start < 50000) {
        for (int i = 0; i < 8; i++, ticks++)
            need(world_step(b->w, 0), b);
    }
    return (microseconds() - start) / ticks;
}

static double time_replay(bench *b) {
    double start = microseconds();
    for (int round = 0; round < 10; round++) {
        snapshot_restore(b->w, b->start);
        run_to(b, play_length(b->p));
    }
    return (microseconds() - start) / 10 / play_length(b->p);
}

static double time_snapshot(bench *b) {
    run_to(b, play_length(b->p) / 2);
    void *bytes = take(b);
    double start = microseconds();
    for (int i = 0; i < SNAPSHOTS; i++) {
        need(snapshot_size(b->w) > 0, b);
        snapshot_take(b->w, bytes);
        snapshot_restore(b->w, bytes);
    }
    free(bytes);
    return (microseconds() - start) / SNAPSHOTS;
}

static double time_draw(bench *b) {
    if (!b->view) {
        b->r = renderer_create(&mem_system, play_content(b->p), &b->log);
        b->view = !b->r ? NULL : scene_create(&mem_system, b->r->images, play_level(b->p)->map, b->w->defs, &b->log);
        need(b->view != NULL, b);
    }
    if (b->start)
        snapshot_restore(b->w, b->start);
    double total = 0;
    int frames = 0;
    do {
        run_to(b, min_of(frames * DRAW_EVERY, play_length(b->p)));
        double start = microseconds();
        hud_draw_view(b->r, b->view, b->p, NULL, (scene_options){.blend = BLEND_NOW});
        need(scene_report(b->view, &b->log), b);
        total += microseconds() - start;
    } while (++frames < 20 || b->w->now.tick < play_length(b->p));
    return total / frames;
}

static int hold_window(bench *b) {
    window *win =
        window_open(&mem_system, "empty", DEFAULT_VIEW_WIDTH, DEFAULT_VIEW_HEIGHT, &(window_options){0}, &b->log);
    need(win && bitmap_init(&b->canvas, &mem_system, DEFAULT_VIEW_WIDTH, DEFAULT_VIEW_HEIGHT) &&
             window_present(win, &b->canvas, &b->log),
         b);
    puts("open");
    fflush(stdout);
    while (getchar() != EOF) {
    }
    window_close(win);
    return 0;
}

static void open_play(bench *b, const char *game, const char *name, const char *mod, bool is_replay) {
    b->game =
        content_load(&mem_system, &(content_options){game, &mod, mod != NULL, .probe = &media_file_probe}, &b->log);
    need(b->game != NULL, b);
    b->p = is_replay
               ? replay_read(&mem_system, b->game, name, NULL, 0, &b->log)
               : play_begin(&mem_system, b->game, name, &(world_start){.difficulty = DIFFICULTY_NORMAL}, 0, &b->log);
    need(b->p != NULL, b);
    b->w = play_world(b->p);
    b->start = is_replay ? take(b) : NULL;
    for (int tick = 0; !is_replay && tick < WARM_TICKS; tick++)
        need(world_step(b->w, 0), b);
}

int main(int count, char **words) {
    static const struct {
        const char *name;
        bool is_replay;
        double (*time)(bench *b);
    } modes[] = {{"tick", false, time_tick},
                 {"replay", true, time_replay},
                 {"snapshot", true, time_snapshot},
                 {"draw", true, time_draw},
                 {"draw-level", false, time_draw}};
    static bench b = {.log.memory = &mem_system};
    if (count == 2 && strcmp(words[1], "window") == 0)
        return hold_window(&b);
    for (size_t i = 0; (count == 4 || count == 5) && i < COUNT_OF(modes); i++) {
        if (strcmp(words[1], modes[i].name) != 0)
            continue;
        open_play(&b, words[2], words[3], words[4], modes[i].is_replay);
        need(b.w != NULL, &b);
        double least = modes[i].time(&b);
        for (int attempt = 1; attempt < TRIES; attempt++) {
            double next = modes[i].time(&b);
            least = next < least ? next : least;
        }
        printf("%.4f\n", least);
        return 0;
    }
    fputs("usage: measure tick|replay|snapshot|draw|draw-level GAME NAME [MOD], or measure window\n", stderr);
    return 2;
}
