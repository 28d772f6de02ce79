/* level_run.c: a dry run of a level, in which the hero is carried from one scripted object to the next.
 *
 * The nearest come first and what happens at each stop stays, as in real play: a trigger is crossed before the boss
 * behind it is met. So every failure here counts. */
#include "author/check/dry_run.h"
#include "game/campaign.h"
#include "sim/table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEVEL_WORK = 3000000,
    OPENING_TICKS = 4 * TICKS_PER_SECOND,
    ARRIVAL_TICKS = 4,
    USING_TICKS = TICKS_PER_SECOND,
    PLAIN_STOPS = 2, /* for each kind, of the objects that have no name and set no variable */
    MOST_STOPS = 256,
    MOST_BLOWS = 16,
};

typedef struct {
    int64_t distance;
    handle actor;
} stop;

static int compare_stops(const void *left, const void *right) {
    const stop *a = left, *b = right;
    return a->distance != b->distance ? (a->distance < b->distance ? -1 : 1) : a->actor.slot - b->actor.slot;
}

static bool is_plain(const world *w, const actor *a) {
    return w->level->objects[a->object].setting_count == 0 && !*w->level->objects[a->object].name;
}

static size_t plan_stops(const dry_run *t, stop *stops) {
    const world *w = t->w;
    const actor *hero = world_hero(w);
    size_t count = 0;
    for (const actor *a = w->actors; a < w->actors + w->now.slots_used && count < MOST_STOPS; a++) {
        if (!a->kind || a->object == NONE || a == hero || !traits_of(t->c, a->kind)->has_script)
            continue;
        int32_t alike = 0;
        for (size_t i = 0; is_plain(w, a) && i < count; i++)
            alike += w->actors[stops[i].actor.slot].kind == a->kind && is_plain(w, &w->actors[stops[i].actor.slot]);
        if (alike < PLAIN_STOPS)
            stops[count++] = (stop){hero ? fixed_length(a->x - hero->x, a->y - hero->y) : 0, actor_handle(a)};
    }
    qsort(stops, count, sizeof *stops, compare_stops);
    return count;
}

/* On the world map, winning is entering the level that the exit names. */
static void check_entrance(const dry_run *t, origin where) {
    const world *w = t->w;
    if (w->now.status != STATUS_WON || strcmp(w->level->name, MAP_LEVEL) != 0 || !*w->now.exit)
        return;
    nearest guess = nearest_to(w->now.exit);
    if (!offer_levels(t->c, &guess))
        report_error(t->c->log, where, "this entrance leads to \"%s\", and there is no such level.%s", w->now.exit,
                     nearest_hint(&guess));
}

/* With no hero, the view alone goes there. */
static void go_to(world *w, const actor *a) {
    if (world_hero(w)) {
        actor_teleport(w, world_hero(w), a->x, a->y);
    } else {
        w->now.camera.x = a->x - w->defs->view_width / 2;
        w->now.camera.y = a->y - w->defs->view_height / 2;
        w->now.must_wake = true;
    }
}

static void describe_stop(const world *w, const actor *a, const char *how, char scene[REPORT_MAX_TEXT]) {
    origin where = w->level->objects[a->object].where;
    if (where.line > 0)
        snprintf(scene, REPORT_MAX_TEXT, "A dry run met this %s the %s in %s:%d.", how, a->kind->name, where.file,
                 where.line);
    else
        snprintf(scene, REPORT_MAX_TEXT, "A dry run met this %s a \"%s\" in %s.", how, a->kind->name, where.file);
}

static void visit(dry_run *t, const actor *a) {
    world *w = t->w;
    char scene[REPORT_MAX_TEXT];
    origin where = w->level->objects[a->object].where;
    bool is_usable = a->action->hooks[HOOK_USED] || strcmp(w->level->name, MAP_LEVEL) == 0;
    describe_stop(w, a, "at", scene);
    go_to(w, a);
    if (dry_run_hold(t, 0, ARRIVAL_TICKS) && is_usable && dry_run_hold(t, BUTTON_UP, 1) &&
        dry_run_hold(t, 0, USING_TICKS))
        dry_run_hold(t, BUTTON_JUMP, 2);
    report_failure(t->c, w, scene);
    check_entrance(t, where);
}

/* Wounds it until it is defeated, with time between for each of its phases to begin. */
static void fight(dry_run *t, const actor *a) {
    world *w = t->w;
    char scene[REPORT_MAX_TEXT];
    handle target = actor_handle(a);
    int32_t blow = a->health / MOST_BLOWS + 1;
    /* The hero stands in for a shot, so a hook that may ask what hit it is left alone. */
    traits damaged = find_traits(t->c, a->kind, HOOK_DAMAGED);
    if (HOLDS(&damaged, "wielder", "kind"))
        return;
    describe_stop(w, a, "in wounding", scene);
    go_to(w, a);
    for (int i = 0; i <= MOST_BLOWS && dry_run_hold(t, 0, 2); i++) {
        actor *enemy = world_actor(w, target), *hero = world_hero(w);
        if (!enemy || !hero || !actor_in_play(enemy) || enemy->defeated)
            break;
        if (enemy->shootable && enemy->action->shootable) {
            w->script_cost = 0;
            actor_damage(w, enemy, blow, hero);
            table_settle(w);
        }
    }
    if (!world_hero(w) || last_failure(t->c)->lacking != world_hero(w)->kind)
        report_failure(t->c, w, scene);
    dry_run_restore(t);
}

static bool can_go_on(const world *w) {
    const actor *hero = world_hero(w);
    return !w->failed && w->now.status == STATUS_PLAYING && w->now.speech_count == 0 && !w->now.cutscene.def &&
           !(hero && hero->defeated);
}

void dry_run_level(checker *c, world *w) {
    dry_run *t = &(dry_run){c, w, LEVEL_WORK};
    char scene[REPORT_MAX_TEXT];
    snprintf(scene, sizeof scene, "A dry run of %s met this.", content_find_level(t->c->game, w->level->name)->path);
    /* Whatever sets the level up has its first ticks before the hero is moved. */
    if (!dry_run_hold(t, 0, 2) || !dry_run_save(t)) {
        report_failure(t->c, w, scene);
        return;
    }
    dry_run_fuzz(t, OPENING_TICKS);
    report_failure(t->c, w, scene);
    dry_run_restore(t);
    stop stops[MOST_STOPS];
    size_t count = plan_stops(t, stops);
    for (size_t i = 0; i < count && t->work_left > 0 && dry_run_save(t); i++) {
        const actor *a = world_actor(w, stops[i].actor);
        if (a && a->health > 0)
            fight(t, a);
        if (a && !w->failed)
            visit(t, a);
        if (!can_go_on(w))
            dry_run_restore(t);
    }
}
