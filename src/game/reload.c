#include "game/reload.h"

#include "base/angle.h"
#include "base/hash.h"
#include "game/campaign_parts.h"
#include "game/carried.h"
#include "game/play_parts.h"
#include "game/world_file.h"
#include "sim/body.h"
#include "sim/clip.h"
#include "sim/table.h"

/* How many tiles away a hero who is walled in may be put. */
enum { FARTHEST_ESCAPE = 16 };

/* ---- When only pictures and sounds have changed ---- */

static bool has_same_rules(const play *p, const play *old) {
    return p->content_hash == old->content_hash && p->level->level->hash == old->level->level->hash;
}

/* As saving and loading would. Unless it is read, the play is of no further use. */
static world_file_result copy_tick(play *p, const play *old) {
    byte_writer out = {.memory = p->memory};
    tape_write_buttons(&out, &old->tape, old->past == PAST_LOST ? 0 : old->world->now.tick);
    world_file_write(&out, old->world);
    byte_reader in = reader_over(out.bytes, out.size);
    char reason[WORLD_REASON_SIZE];
    world_file_result result =
        out.failed || !tape_read_buttons(&in, &p->tape) ? WORLD_NO_MEMORY : world_file_read(&in, p->world, reason);
    writer_free(&out);
    return result;
}

/* ---- The world's variables ---- */

static bool has_changed(const world *w, int32_t var) {
    const var_def *def = &w->defs->vars[var];
    return !def->of_stock && w->vars[var].type != VALUE_REF &&
           value_hash(HASH_START, w->vars[var]) != value_hash(HASH_START, def->initial);
}

/* A file that is half saved may lack a variable for a moment, so those that an earlier reload had no place for are kept
 * too. False if memory ran out. */
static bool note_changed_vars(campaign *c, const campaign *old) {
    const world *w = old->play->world;
    const world_start *earlier = &old->progress.reloaded;
    named_value *vars = mem_alloc(c->memory, (size_t)w->defs->var_count + (size_t)earlier->var_count, sizeof *vars);
    if (!vars)
        return false;
    world_start changed = {.vars = vars};
    for (int32_t i = 0; i < w->defs->var_count; i++)
        if (has_changed(w, i))
            vars[changed.var_count++] = (named_value){w->defs->vars[i].name, w->vars[i]};
    for (int32_t i = 0; i < earlier->var_count; i++)
        if (FIND_NAMED(w->defs->vars, w->defs->var_count, earlier->vars[i].name) == NONE)
            vars[changed.var_count++] = earlier->vars[i];
    bool copied = carried_copy(&c->progress.reloaded, &c->progress.pool, &changed, NULL, NULL);
    mem_free(c->memory, vars);
    return copied;
}

/* False if memory ran out. */
static bool set_vars(world *w, const world_start *changed) {
    for (int32_t i = 0; i < changed->var_count; i++) {
        int32_t var = FIND_NAMED(w->defs->vars, w->defs->var_count, changed->vars[i].name);
        value v = changed->vars[i].value;
        if (v.type == VALUE_TEXT)
            v.text = world_keep_text(w, v.text);
        if (v.type == VALUE_TEXT && !v.text)
            return false;
        if (var != NONE)
            w->vars[var] = v;
    }
    return true;
}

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
    if (p.x != was->x || p.y != was->y)
        return false;
    camera *c = &w->now.camera;
    c->x = c->from_x = old->now.camera.x;
    c->y = c->from_y = old->now.camera.y;
    w->now.must_wake = true;
    keep_hold(w, hero, was);
    return true;
}

/* Hooks set a level up on its first tick, and may move the hero or count something as they do. So he and the variables
 * are put in place before it, for them to see, and again after. */
static bool run_first_tick(campaign *c, const world *old, bool moves_hero, reload_outcome *outcome, report *log) {
    world *w = c->play->world;
    for (int32_t i = 0; i < w->defs->var_count; i++)
        w->vars[i] = w->defs->vars[i].initial;
    if (!set_vars(w, &c->progress.reloaded))
        return report_no_memory(log);
    if (moves_hero)
        place_hero(w, old);
    play_note_change(c->play);
    if (!play_step(c->play, 0, log))
        return false;
    if (!set_vars(w, &c->progress.reloaded))
        return report_no_memory(log);
    *outcome = moves_hero && is_going_on(w) && place_hero(w, old) ? RELOAD_SAME_PLACE : RELOAD_MOVED;
    const actor *hero = world_hero(w);
    if (hero && (hero->grounded || hero->gravity == 0))
        w->now.checkpoint_tick = w->now.tick;
    play_note_change(c->play);
    return true;
}

static bool take_over(campaign *c, const campaign *old, reload_outcome *outcome, report *log) {
    const world *was = old->play->world;
    if (!note_changed_vars(c, old))
        return report_no_memory(log);
    if (!campaign_begin_level(c, play_level(old->play)->source, log))
        return false;
    if (is_going_on(was) && has_same_rules(c->play, old->play)) {
        *outcome = RELOAD_SAME_TICK;
        world_file_result result = copy_tick(c->play, old->play);
        if (result == WORLD_READ)
            return play_join(c->play, log);
        if (result == WORLD_NO_MEMORY)
            return report_no_memory(log);
        if (!campaign_begin_level(c, play_level(old->play)->source, log))
            return false;
    }
    *outcome = RELOAD_RESTARTED;
    if ((c->keeps & PLAY_RECORDS) || !(is_going_on(was) || campaign_on_map(old)))
        return play_step(c->play, 0, log);
    if (!run_first_tick(c, was, true, outcome, log))
        return false;
    return is_going_on(c->play->world) ||
           (campaign_begin_level(c, play_level(old->play)->source, log) && run_first_tick(c, was, false, outcome, log));
}

campaign *campaign_reload(const campaign *old, content *game, reload_outcome *outcome, report *log) {
    campaign *c = campaign_create(old->memory, game, &old->progress, old->keeps, log);
    if (!c)
        return NULL;
    c->lone = old->lone;
    c->history = old->history;
    c->lives_lost = old->lives_lost;
    if (take_over(c, old, outcome, log))
        return c;
    campaign_free(c);
    return NULL;
}
