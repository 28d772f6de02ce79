/* Between wielder and muzzle and along the whole flight, a shot skips nothing: neither wall nor target. */
#include "base/angle.h"
#include "base/random.h"
#include "sim/surface.h"
#include "support/random_map.h"
#include "support/stage.h"

enum { WEAPONS = 16, LIFETIME = 12, TARGETS = 40, HEALTH = 9 };

/* Every mix of four reaches and four speeds. Odd ones pierce. */
static const char range[] =
    "local weapons = {}\n"
    "for i = 0, 15 do\n"
    "  local size = ({ 2, 5, 12 })[i % 3 + 1]\n"
    "  actor('shot' .. i) { box = { width = size, height = size } }\n"
    "  weapon('w' .. i) { shot = 'shot' .. i, speed = ({ 1, 7, 16, 90 })[(i + i // 4) % 4 + 1], lifetime = 12,\n"
    "    pierce = i % 2 == 1, hits = { 'prey' }, muzzle = { reach = ({ 0, 14, 40, 120 })[i // 4 + 1] } }\n"
    "  weapons[i + 1] = 'w' .. i\n"
    "end\n"
    "actor 'gun' { box = { width = 10, height = 10 }, weapons = weapons, always_awake = true }\n"
    "actor 'post' { box = { width = 6, height = 6 }, group = 'prey', health = 9, clip = 'none' }\n"
    "actor 'runner' { extends = 'post', always_awake = true }\n";

static int pick(uint64_t *dice, int low, int high) {
    return (int)random_between(dice, low, high);
}

static actor *spawn(stage *s, const char *kind, point at) {
    return world_spawn(s->w, definitions_kind(s->w->defs, kind), at.x, at.y);
}

/* A shot's whole way as a line from its wielder's centre, which the test follows in half pixels. */
typedef struct {
    const actor *gun;
    const weapon_def *weapon;
    point direction;
    fixed length;
} way;

static rect box_along(const way *line, fixed distance, fixed margin) {
    point by = angle_along(line->direction, distance), centre = actor_centre(line->gun);
    rect spot = {centre.x + by.x, centre.y + by.y, centre.x + by.x, centre.y + by.y};
    return rect_grown(spot, line->weapon->shot->actions->width / 2 + margin);
}

enum { STEP = PX(1) / 2, NEVER = INT32_MAX };

/* The first distance at which the shot, grown by `margin`, is in the target, or with NULL in a wall. With `margin`
 * below 0, only the part that is clear of the wielder counts. */
static fixed first_meeting(const world *w, const way *line, const actor *target, fixed margin) {
    point centre = actor_centre(line->gun);
    fixed away = target ? (fixed)fixed_length(target->x - centre.x, target->y - centre.y) / STEP * STEP : 0;
    fixed last = target ? min_of(line->length + margin, away + PX(18)) : line->length + margin;
    for (fixed d = max_of(away - PX(18), 0); d <= last; d += STEP) {
        rect box = box_along(line, d, margin);
        probe p = {&w->terrain, (box.left + box.right) / 2, box.bottom, box.right - box.left, box.bottom - box.top, 0};
        if (margin < 0 && d < line->weapon->reach && rect_overlaps(box_along(line, d, 1), actor_box(line->gun)))
            continue;
        if (target ? rect_overlaps(box, actor_box(target)) : !surface_fits(&p) || box.bottom > w->terrain.bounds.bottom)
            return d;
    }
    return NEVER;
}

typedef struct {
    int hits_before_muzzle, hits_in_flight, spared_by_a_wall;
} tally;

/* The margins leave grazes undecided. A shot may clip a corner by as much as its stride, which is at most 4 px. */
static void check_hits(const world *w, const way *line, actor *const *targets, tally *seen, int trial) {
    fixed size = line->weapon->shot->actions->width, slight = PX(1) / 4;
    fixed surely_clear = first_meeting(w, line, NULL, slight), nearest_sure = NEVER, nearest_hit = NEVER;
    fixed surely_stopped = first_meeting(w, line, NULL, -min_of(size / 2 - 1, PX(2)));
    int hits = 0;
    for (int i = 0; i < TARGETS; i++) {
        fixed sure = first_meeting(w, line, targets[i], -slight), maybe = first_meeting(w, line, targets[i], slight);
        bool is_hit = targets[i]->health < HEALTH, is_due = sure < surely_clear;
        assert_true(targets[i]->health >= HEALTH - 1);
        if (is_hit && (maybe == NEVER || (maybe > surely_stopped && maybe - surely_stopped > PX(16))))
            fail_msg("trial %d: target %d was hit off the way or behind a wall", trial, i);
        if (is_due && !is_hit && line->weapon->pierce)
            fail_msg("trial %d: target %d was skipped", trial, i);
        nearest_sure = is_due ? min_of(nearest_sure, sure) : nearest_sure;
        nearest_hit = is_hit ? min_of(nearest_hit, maybe) : nearest_hit;
        hits += is_hit;
        seen->hits_before_muzzle += is_hit && maybe < line->weapon->reach - PX(20);
        seen->hits_in_flight += is_hit && maybe > line->weapon->reach;
        seen->spared_by_a_wall += !is_hit && surely_stopped < line->weapon->reach && sure != NEVER;
    }
    /* Those that it overlaps at once are equally near. */
    if (!line->weapon->pierce && (hits > 1 || (nearest_sure != NEVER && nearest_hit - PX(26) > nearest_sure)))
        fail_msg("trial %d: the nearest target was skipped", trial);
}

TEST(a_shot_hits_every_target_before_the_first_wall_and_none_behind_it) {
    stage s = stage_open(range, "g\n", "g=gun");
    tally seen = {0};
    for (int trial = 0; trial < 640; trial++) {
        uint64_t dice = (uint64_t)trial;
        random_map map = random_map_make(dice / 80, 40, "g");
        stage_restart(&s, trial % 80 ? NULL : map.rows, "g=gun", 0);
        actor *gun = stage_actor(&s, "gun"), *targets[TARGETS];
        gun->weapon = (uint8_t)(trial % WEAPONS);
        gun->aim = pick(&dice, 0, 2) ? pick(&dice, 0, DEGREES(360) - 1) : DEGREES(90 * pick(&dice, 0, 3));
        gun->aim_set = true;
        const weapon_def *weapon = gun->kind->weapons[gun->weapon];
        way line = {gun, weapon, angle_direction(gun->aim), weapon->reach + weapon->speed * LIFETIME};
        for (int i = 0; i < TARGETS; i++) {
            rect spot = box_along(&line, pick(&dice, 0, min_of(line.length, PX(250))), 0);
            point at = {clamp(spot.left + pick(&dice, -PX(40), PX(40)), PX(4), PX(636)),
                        clamp(spot.bottom + pick(&dice, -PX(40), PX(40)), PX(8), PX(320))};
            targets[i] = spawn(&s, "post", at);
        }
        assert_true(weapon_fire(s.w, gun, gun->aim));
        stage_run(&s, LIFETIME + 1, 0);
        check_hits(s.w, &line, targets, &seen, trial);
    }
    assert_true(seen.hits_before_muzzle > 100 && seen.hits_in_flight > 100 && seen.spared_by_a_wall > 100);
    stage_close(&s);
}

#define OPEN_ROW "........................................\n"

TEST(a_target_that_runs_at_a_shot_is_hit_at_any_speed) {
    stage s = stage_open(range, OPEN_ROW "g.......................................\n" OPEN_ROW, "g=gun");
    for (int trial = 0; trial < 400; trial++) {
        uint64_t dice = (uint64_t)trial;
        stage_restart(&s, NULL, NULL, 0);
        actor *gun = stage_actor(&s, "gun");
        fixed speed = pick(&dice, PX(8), PX(40));
        actor *runner = spawn(&s, "runner", (point){PX(100) + pick(&dice, speed, 2 * speed), gun->y - PX(2)});
        stage_run(&s, 1, 0);
        runner->vx = -speed;
        gun->weapon = (uint8_t)(trial % 8);
        actor_teleport(s.w, gun, PX(80), gun->y);
        assert_true(weapon_fire(s.w, gun, DEGREES(90)));
        while (runner->x > PX(60))
            stage_run(&s, 1, 0);
        if (runner->health != HEALTH - 1)
            fail_msg("trial %d: it has %d health", trial, runner->health);
    }
    stage_close(&s);
}

TEST(a_muzzle_past_a_thin_wall_leaves_the_shot_on_the_near_side) {
    stage s = stage_open(range, "..#.....\n.g#.....\n..#.....\n", "g=gun");
    actor *gun = stage_actor(&s, "gun");
    gun->weapon = 9;
    weapon_fire(s.w, gun, DEGREES(90));
    assert_true(actor_box(stage_actor(&s, "shot9")).right <= PX(32));
    stage_run(&s, 2, 0);
    assert_int_equal(stage_count(&s, "shot9"), 0);
    stage_close(&s);
}

TEST(a_wielder_that_is_set_into_a_wall_fires_out_of_it) {
    stage s = stage_open(range, "#.......\n#g......\n#.......\n", "g=gun");
    actor *gun = stage_actor(&s, "gun");
    gun->clip = CLIP_NONE;
    actor_teleport(s.w, gun, PX(6), gun->y);
    gun->weapon = 4;
    weapon_fire(s.w, gun, DEGREES(90));
    stage_run(&s, 4, 0);
    assert_int_equal(stage_count(&s, "shot4"), 1);
    stage_close(&s);
}

TEST(a_nudge_takes_no_shot_through_a_wall) {
    stage s = stage_open(range, "..#.....\n.g#.....\n..#.....\n", "g=gun");
    weapon_fire(s.w, stage_actor(&s, "gun"), DEGREES(90));
    actor *dart = stage_actor(&s, "shot0");
    actor_nudge(s.w, dart, PX(40), 0);
    assert_in_range(actor_box(dart).right, PX(31), PX(32));
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_hits_every_target_before_the_first_wall_and_none_behind_it),
        cmocka_unit_test(a_target_that_runs_at_a_shot_is_hit_at_any_speed),
        cmocka_unit_test(a_muzzle_past_a_thin_wall_leaves_the_shot_on_the_near_side),
        cmocka_unit_test(a_wielder_that_is_set_into_a_wall_fires_out_of_it),
        cmocka_unit_test(a_nudge_takes_no_shot_through_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
