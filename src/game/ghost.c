#include "game/ghost.h"

#include "game/replay.h"

/* How near a checkpoint a ghost that did not take it must have passed, to be timed there. */
enum { PASSING_REACH = PX(64) };

typedef struct {
    const kind_def *kind;
    const action_def *action;
    point at, from;
    fixed width, height, rotation, aim;
    appearance look;
    int32_t tick, frame, layer;
    int8_t dir;
} pose;

typedef struct {
    int32_t tick;
    point at;
    int32_t rival_tick; /* when the rival reached it, or 0 */
} mark;

struct ghost {
    const allocator *memory;
    play *run;   /* NULL once it has been run to its end */
    pose *poses; /* in the order of their ticks */
    mark *marks; /* its checkpoints, likewise */
    size_t pose_count, pose_capacity, mark_count, mark_capacity;
    int32_t winning_tick;
    ghost_split split;
};

/* ---- Running the replay ---- */

static bool add_pose(ghost *g, const world *w, const actor *a) {
    point at = {a->x, a->y};
    bool glides = a->moved_on == w->now.tick && !a->jerked;
    pose now = {.kind = a->kind,
                .action = a->action,
                .at = at,
                .from = glides ? (point){a->from_x, a->from_y} : at,
                .width = a->width,
                .height = a->height,
                .rotation = a->rotation,
                .aim = actor_aim(a),
                .look = a->look,
                .tick = w->now.tick,
                .frame = actor_frame(a),
                .layer = actor_layer(w, a),
                .dir = a->dir};
    return MEM_APPEND(g->memory, g->poses, g->pose_count, g->pose_capacity, now);
}

/* The hero as a checkpoint is reached, or else NULL. A script may ask for one on tick after tick, which is one. */
static const actor *hero_at_checkpoint(const world *w, int32_t checkpoint_before) {
    int32_t tick = w->now.tick;
    bool is_new =
        tick > 0 && w->now.checkpoint_tick == tick && (checkpoint_before == 0 || checkpoint_before < tick - 1);
    return is_new ? world_hero(w) : NULL;
}

static bool note_tick(ghost *g, int32_t checkpoint_before) {
    const world *w = play_world(g->run);
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        const actor *hero = world_actor(w, w->now.players[i].hero);
        if (hero && hero->alive && hero->visible && !add_pose(g, w, hero))
            return false;
    }
    const actor *hero = hero_at_checkpoint(w, checkpoint_before);
    return !hero ||
           MEM_APPEND(g->memory, g->marks, g->mark_count, g->mark_capacity, (mark){w->now.tick, {hero->x, hero->y}});
}

static bool set_up(ghost *g, const play *rival, const char *path, report *log) {
    content *game = play_content(rival);
    content_mute(game, true);
    g->run = replay_read(g->memory, game, path, play_level(rival)->source, PLAY_TODAY, log);
    content_mute(game, false);
    if (g->run && play_length(g->run) > MAX_GHOST_TICKS)
        return report_error(log, (origin){path, 0},
                            "the replay passes the limit of %d ticks for a ghost. Record a shorter one.",
                            MAX_GHOST_TICKS);
    return g->run && (note_tick(g, 0) || report_no_memory(log));
}

ghost *ghost_open(const allocator *memory, const play *rival, const char *path, report *log) {
    ghost *g = report_if_null(log, mem_alloc(memory, 1, sizeof *g));
    if (!g)
        return NULL;
    *g = (ghost){.memory = memory, .winning_tick = NONE};
    if (set_up(g, rival, path, log))
        return g;
    ghost_free(g);
    return NULL;
}

void ghost_free(ghost *g) {
    if (!g)
        return;
    play_free(g->run);
    mem_free(g->memory, g->poses);
    mem_free(g->memory, g->marks);
    mem_free(g->memory, g);
}

static bool has_ended(const play *run) {
    const world_state *now = &play_world(run)->now;
    return now->tick == play_length(run) || now->status != STATUS_PLAYING;
}

bool ghost_prepare(ghost *g, int32_t most_ticks, report *log) {
    if (!g->run)
        return true;
    const world_state *now = &play_world(g->run)->now;
    bool matches = true;
    content_mute(play_content(g->run), true);
    for (int32_t i = 0; matches && i < most_ticks && !has_ended(g->run); i++) {
        int32_t checkpoint_before = now->checkpoint_tick;
        matches = play_advance(g->run, log) && (note_tick(g, checkpoint_before) || report_no_memory(log));
    }
    content_mute(play_content(g->run), false);
    if (matches && has_ended(g->run)) {
        g->winning_tick = now->status == STATUS_WON ? now->tick : NONE;
        play_free(g->run);
        g->run = NULL;
    }
    return matches;
}

bool ghost_is_prepared(const ghost *g) {
    return !g->run;
}

int32_t ghost_winning_tick(const ghost *g) {
    return g->winning_tick;
}

/* ---- How it looked ---- */

static ghost_figure figure_of(const pose *p) {
    return (ghost_figure){{.kind = p->kind,
                           .action = p->action,
                           .x = p->at.x,
                           .y = p->at.y,
                           .from_x = p->from.x,
                           .from_y = p->from.y,
                           .moved_on = p->tick,
                           .width = p->width,
                           .height = p->height,
                           .rotation = p->rotation,
                           .aim = p->aim,
                           .aim_set = true,
                           .look = p->look,
                           .frame = p->frame,
                           .dir = p->dir},
                          p->layer};
}

static int by_tick(const void *tick, const void *p) {
    return sign_of(*(const int32_t *)tick - ((const pose *)p)->tick);
}

int32_t ghost_figures(const ghost *g, int32_t tick, ghost_figure figures[MAX_PLAYERS]) {
    const pose *p = g->poses ? bsearch(&tick, g->poses, g->pose_count, sizeof *p, by_tick) : NULL;
    while (p && p > g->poses && p[-1].tick == tick)
        p--;
    int32_t count = 0;
    for (; p && p < g->poses + g->pose_count && p->tick == tick; p++)
        figures[count++] = figure_of(p);
    return count;
}

/* ---- Timing the rival ---- */

static int64_t distance(point a, const actor *b) {
    return llabs((int64_t)a.x - b->x) + llabs((int64_t)a.y - b->y);
}

/* Checkpoints have no names, so the rival's is the first within a view of it that follows those it has reached. After a
 * load those are not known, and the nearest in time serves. */
static mark *matching_mark(ghost *g, const world *w, const actor *hero, int32_t checkpoint_before) {
    size_t first = 0;
    for (size_t i = 0; i < g->mark_count; i++) {
        if (g->marks[i].rival_tick > checkpoint_before) /* and since rewound or given up */
            g->marks[i].rival_tick = 0;
        if (g->marks[i].rival_tick > 0)
            first = i + 1;
    }
    bool is_known = first > 0 || checkpoint_before == 0;
    mark *best = NULL;
    for (size_t i = first; i < g->mark_count && !(best && is_known); i++) {
        mark *m = &g->marks[i];
        if (distance(m->at, hero) <= w->defs->view_width &&
            (!best || abs_of(m->tick - w->now.tick) < abs_of(best->tick - w->now.tick)))
            best = m;
    }
    return best;
}

/* When it was nearest on its first time past the hero's place, or NONE. */
static int32_t passing_tick(const ghost *g, const actor *hero) {
    int32_t tick = NONE;
    int64_t least = PASSING_REACH + 1;
    for (size_t i = 0; i < g->pose_count && (tick == NONE || g->poses[i].tick <= tick + TICKS_PER_SECOND); i++) {
        if (distance(g->poses[i].at, hero) < least) {
            least = distance(g->poses[i].at, hero);
            tick = g->poses[i].tick;
        }
    }
    return tick;
}

void ghost_time_rival(ghost *g, const world *rival, int32_t checkpoint_before) {
    int32_t now = rival->now.tick;
    if (g->split.tick >= now)
        g->split.tick = 0;
    const actor *hero = hero_at_checkpoint(rival, checkpoint_before);
    if (!hero)
        return;
    mark *same = matching_mark(g, rival, hero, checkpoint_before);
    if (same)
        same->rival_tick = now;
    int32_t tick = same ? same->tick : passing_tick(g, hero);
    if (tick != NONE)
        g->split = (ghost_split){now, tick - now};
}

ghost_split ghost_last_split(const ghost *g, const world *rival) {
    return g->split.tick <= rival->now.checkpoint_tick ? g->split : (ghost_split){0};
}
