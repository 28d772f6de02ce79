#include "game/reload.h"

#include "base/angle.h"
#include "game/campaign_parts.h"
#include "game/play_parts.h"
#include "game/rules.h"
#include "game/versions.h"
#include "map/map.h"
#include "sim/body.h"
#include "sim/camera.h"
#include "sim/clip.h"
#include "sim/table.h"

/* How many tiles away a hero who is walled in may be put. */
enum { FARTHEST_ESCAPE = 16 };

/* A map is where a game is left standing, and its ticks are cheap. */
enum { MAX_MAP_TRIAL_TICKS = 10 * MAX_TRIAL_TICKS };

/* ---- The hero ---- */

static bool is_going_on(const world *w) {
    const actor *hero = world_hero(w);
    return !w->failed && w->now.status == STATUS_PLAYING && !(hero && hero->defeated);
}

static bool is_on_the_map(const probe *p) {
    return rect_overlaps(probe_box(p), p->terrain->bounds);
}

/* Moves the box to the nearest place where it fits, and of equally near ones the highest. False if none is near. */
static bool find_room(probe *p) {
    probe from = *p;
    if (is_on_the_map(p) && (surface_fits(p) || clip_escape(p)))
        return true;
    int32_t nearest = INT32_MAX;
    for (int32_t down = -FARTHEST_ESCAPE; down <= FARTHEST_ESCAPE; down++)
        for (int32_t across = -FARTHEST_ESCAPE; across <= FARTHEST_ESCAPE; across++) {
            probe tried = from;
            tried.x += across * from.terrain->tile_width;
            tried.y += down * from.terrain->tile_height;
            if (across * across + down * down < nearest && is_on_the_map(&tried) && surface_fits(&tried)) {
                nearest = across * across + down * down;
                *p = tried;
            }
        }
    return nearest != INT32_MAX;
}

/* One who held on to something, such as a pole, goes on holding it. */
static void keep_hold(world *w, actor *hero, const actor *was) {
    int32_t action = kind_action(hero->kind, was->action->name);
    if (action == NONE || hero->gravity == 0 || hero->kind->actions[action].gravity != 0)
        return;
    actor_set_action(w, hero, action);
    table_settle(w);
}

/* Returns whether he is at the very place. */
static bool place_hero(world *w, const world *old) {
    actor *hero = world_hero(w);
    const actor *was = world_hero(old);
    if (!hero || !was)
        return true;
    probe p = probe_of(&w->terrain, hero);
    p.x = was->x;
    p.y = was->y;
    if (hero->clip != CLIP_NONE && !find_room(&p))
        return false;
    actor_teleport(w, hero, p.x, p.y);
    actor_face(hero, was->dir);
    hero->rotation = was->dir < 0 ? DEGREES(180) : 0;
    hero->aim = was->aim;
    hero->aim_set = was->aim_set;
    hero->vy = 0;
    body_find_ground(w, hero);
    if (w->now.party.is_shared) {
        party_gather(w, hero);
        camera_reset(w);
    }
    if (p.x != was->x || p.y != was->y)
        return false;
    camera *c = &w->now.camera;
    if (!camera_is_directed(c) && !camera_is_directed(&old->now.camera)) {
        c->x = c->from_x = old->now.camera.x;
        c->y = c->from_y = old->now.camera.y;
    }
    w->now.must_wake = true;
    keep_hold(w, hero, was);
    return true;
}

/* ---- Taking over ---- */

typedef struct {
    campaign *c;
    const play *old;
    serializer saved; /* the old play, as a save holds it */
    report *log;
} takeover;

static bool begin_level(const takeover *t) {
    return campaign_begin_level(t->c, t->c->game, t->old->level->source, &t->old->world->start, t->log);
}

static bool bring_vars(const takeover *t) {
    return play_read_vars(t->c->play, t->saved) == WORLD_READ || report_no_memory(t->log);
}

/* On firm ground, trying again starts from here. */
static void make_retry_point(play *p) {
    const actor *hero = world_hero(p->world);
    if (hero && (hero->grounded || hero->gravity == 0))
        p->world->now.checkpoint_tick = p->world->now.tick;
    play_note_change(p);
}

/* Hooks set a level up on its first tick, and may move the hero or count something as they do. So he and the variables
 * are put in place before it, for them to see, and again after. */
static bool run_first_tick(const takeover *t, bool moves_hero, reload_outcome *outcome) {
    if (!begin_level(t) || !bring_vars(t))
        return false;
    world *w = t->c->play->world;
    if (moves_hero)
        place_hero(w, t->old->world);
    play_note_change(t->c->play);
    if (!play_step(t->c->play, 0, t->log) || !bring_vars(t))
        return false;
    *outcome = moves_hero && is_going_on(w) && place_hero(w, t->old->world) ? RELOAD_SAME_PLACE : RELOAD_MOVED;
    make_retry_point(t->c->play);
    return true;
}

static bool start_around_hero(const takeover *t, reload_outcome *outcome) {
    return run_first_tick(t, true, outcome) && (is_going_on(t->c->play->world) || run_first_tick(t, false, outcome));
}

/* Loads the old play, as from a save, into one that has just begun. `*fits` is whether the definitions allow it. */
static bool load_world(const takeover *t, bool *fits) {
    char reason[WORLD_REASON_SIZE];
    world_file_result result = play_read(t->c->play, t->saved, reason);
    *fits = result == WORLD_READ;
    if (result == WORLD_NO_MEMORY)
        return report_no_memory(t->log);
    return !*fits || play_accept_load(t->c->play, t->log);
}

static const char *hero_of_level(const play *p) {
    return p->level->info->hero ? p->level->info->hero->name : "hero";
}

static bool has_outgrown_his_place(const world *w, const world *old) {
    const actor *hero = world_hero(w), *was = world_hero(old);
    if (!hero || !was || hero->clip == CLIP_NONE || (hero->width == was->width && hero->height == was->height))
        return false;
    probe p = probe_of(&w->terrain, hero);
    return !surface_fits(&p);
}

/* Under changed scripts. The first tick is run only to see that its hooks work. */
static bool keep_world(const takeover *t, bool *kept) {
    content_mute(t->c->game, true);
    bool works = bring_vars(t) && play_step(t->c->play, 0, t->log);
    content_mute(t->c->game, false);
    if (!works || !begin_level(t) || !load_world(t, kept))
        return false;
    play *p = t->c->play;
    *kept = *kept && strcmp(hero_of_level(p), hero_of_level(t->old)) == 0 &&
            !has_outgrown_his_place(p->world, t->old->world);
    if (*kept)
        make_retry_point(p);
    return true;
}

static bool reload(const takeover *t, reload_outcome *outcome) {
    campaign *c = t->c;
    const world *was = t->old->world;
    if (!begin_level(t))
        return false;
    bool on_map = campaign_on_map(c), records = c->keeps & PLAY_RECORDS, kept = false;
    bool same_scripts = content_hash(c->game) == content_hash(t->old->game);
    bool can_keep = is_going_on(was) && (same_scripts || !records) && c->play->level->level->hash == was->level->hash &&
                    c->play->level->map->defaults_hash == was->level->map->defaults_hash;
    if (can_keep && !(same_scripts ? load_world(t, &kept) : keep_world(t, &kept)))
        return false;
    *outcome = !kept ? RELOAD_RESTARTED : same_scripts ? RELOAD_SAME_TICK : RELOAD_SAME_WORLD;
    if (kept)
        return true;
    if (records || !(is_going_on(was) || on_map))
        return begin_level(t) && play_step(c->play, 0, t->log);
    return start_around_hero(t, outcome);
}

/* Where the same buttons still lead to the same place, the map keeps its tick and can be rewound and recorded. */
static bool renew_map(const takeover *t, reload_outcome *outcome) {
    play *again = t->c->play = play_rerun(t->old, t->c->game, t->c->keeps, MAX_MAP_TRIAL_TICKS, t->log);
    if (t->log->out_of_memory)
        return false;
    if (!again || !is_going_on(again->world) || !heroes_stand_alike(again->world, t->old->world))
        return start_around_hero(t, outcome);
    uint64_t hash = world_hash(again->world);
    if (!bring_vars(t))
        return false;
    if (world_hash(again->world) != hash)
        play_note_change(again);
    play_note_assists(again, t->old->assists);
    again->world->event_count = 0;
    return true;
}

static campaign *take_over(const campaign *old, content *game, bool (*job)(const takeover *, reload_outcome *),
                           reload_outcome *outcome, report *log) {
    campaign *c = campaign_create(old->memory, game, old->records, old->record_count, old->keeps, log);
    if (!c)
        return NULL;
    c->lone = old->lone;
    c->history = old->history;
    c->lives_lost = old->lives_lost;
    byte_writer saved = {.memory = old->memory};
    play_write(&(serializer){.out = &saved}, old->play);
    takeover t = {c, old->play, serial_reader(reader_over(saved.bytes, saved.size), SAVE_VERSION), log};
    if (saved.failed ? !report_no_memory(log) : !job(&t, outcome)) {
        campaign_free(c);
        c = NULL;
    }
    writer_free(&saved);
    return c;
}

campaign *campaign_reload(const campaign *old, content *game, reload_outcome *outcome, report *log) {
    return take_over(old, game, reload, outcome, log);
}

campaign *campaign_renew_map(const campaign *old, report *log) {
    return take_over(old, old->game, renew_map, &(reload_outcome){0}, log);
}
