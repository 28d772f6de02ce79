/* Random play over random terrain never leaves the hero inside a wall, shaking or stuck. */
#include "base/random.h"
#include "sim/surface.h"
#include "support/random_map.h"
#include "support/stage.h"

#include <stdio.h>
#include <string.h>

enum { MAPS = 30, STRETCHES = 150 };

/* She cannot be crushed here, so that every run goes its whole length. */
static const char mod[] = "patch 'hero' { damaged = function() return 0 end, settings = { land_effect = false } }\n"
                          "actor 'raft' { box = { width = 40, height = 6 }, carrier = true, always_awake = true,\n"
                          "  clip = 'none', tick = stock.fly { speed = 1.5, range = 40, bob = 16, period = 70 } }\n";

typedef struct {
    stage s;
    random_map map;
    uint64_t seed;
    actor *hero;
} trial;

static void fail_trial(const trial *t, const char *what) {
    const actor *a = t->hero;
    fail_msg("seed %d, tick %d: %s in %s, from %g, %g to %g, %g\n%s", (int)t->seed, t->s.w->now.tick, what,
             a->action->name, a->from_x / 256.0, a->from_y / 256.0, a->x / 256.0, a->y / 256.0, t->map.rows);
}

static void play(trial *t, int ticks, unsigned buttons) {
    for (; ticks > 0; ticks--) {
        stage_run(&t->s, 1, buttons);
        assert_ptr_equal(world_hero(t->s.w), t->hero);
        probe p = probe_of(&t->s.w->terrain, t->hero);
        if (!surface_fits(&p))
            fail_trial(t, "inside a wall");
    }
}

/* Under one held direction she never goes back, and where she goes no further she comes to rest. */
static void check_steady(trial *t, int heading) {
    unsigned button = heading < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    play(t, 40, button);
    for (int tick = 0, resting = 0; tick < 20; tick++) {
        const actor before = *t->hero;
        play(t, 1, button);
        bool walks =
            before.grounded && !before.ground.id && !t->hero->ground.id && strcmp(before.action->name, "walk") == 0;
        if (walks && (t->hero->x - before.x) * heading < 0)
            fail_trial(t, "pushed back");
        resting = walks && t->hero->x == before.x ? resting + 1 : 0;
        if (resting && (t->hero->y != before.y || !t->hero->grounded))
            fail_trial(t, "shaking");
    }
}

/* Some button moves her, unless tiles really hold her on every side. */
static void check_free(trial *t) {
    static const unsigned tries[] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_JUMP, BUTTON_DOWN};
    point at = {t->hero->x, t->hero->y};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        for (int tick = 0; tick < 30; tick++) {
            play(t, 1, tries[i]);
            if (t->hero->x != at.x || t->hero->y != at.y)
                return;
        }
    }
    rect box = actor_box(t->hero);
    if (!(terrain_cells_in(&t->s.w->terrain, (rect){box.left, box.top - 1, box.right, box.top}) & CELL_MATTER))
        fail_trial(t, "stuck");
}

TEST(random_play_never_leaves_the_hero_in_a_wall_or_shaking_or_stuck) {
    char seen[4096] = "";
    for (uint64_t seed = 1; seed <= MAPS; seed++) {
        trial t = {.map = random_map_make(seed, 10 + (int)seed % 3 * 15, "hrr"), .seed = seed};
        t.s = stage_open_demo(mod, t.map.rows, "h=hero r=raft");
        t.hero = world_hero(t.s.w);
        uint64_t dice = seed;
        for (int i = 0; i < STRETCHES; i++) {
            unsigned buttons =
                (unsigned)random_next(&dice) & (random_next(&dice) % 4 ? ~(unsigned)(BUTTON_POGO | BUTTON_FIRE) : ~0U);
            play(&t, (int)random_between(&dice, 1, 20), buttons & 0xFF);
            char name[64];
            snprintf(name, sizeof name, "<%s>", t.hero->action->name);
            if (!strstr(seen, name))
                strncat(seen, name, sizeof seen - strlen(seen) - 1);
            if (i % 10 == 4)
                check_steady(&t, i % 20 == 4 ? -1 : 1);
            if (i % 10 == 9)
                check_free(&t);
        }
        stage_close(&t.s);
    }
    const char *const moves[] = {"<walk>", "<pogo>", "<hang>", "<pull_up>", "<pole_up>", "<pole_down>", "<air_shoot>"};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        assert_contains(seen, moves[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_never_leaves_the_hero_in_a_wall_or_shaking_or_stuck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
