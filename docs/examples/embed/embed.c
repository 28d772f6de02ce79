/* Adds `stock.rebound` to Pogo, drops a ball that uses it, and prints each bounce.
 *
 *     embed GAME_FOLDER
 */
#include <pogo/behaviour.h>
#include <pogo/pogo.h>

#include <inttypes.h>
#include <stdio.h>

enum { TICKS = 105 };
enum { SPEED, LOSS, BOUNCES, PARAM_COUNT };

/* Pogo checks what definitions give against this table. A behaviour's state is a variable of the actor's, so that
 * saves, replays and rewinding hold it too. */
static const pogo_param rebound_params[PARAM_COUNT] = {
    [SPEED] = {.name = "speed", .type = POGO_PARAM_NUMBER, .number = 4, .high = 16, .about = "Of the first bounce."},
    [LOSS] = {.name = "loss", .type = POGO_PARAM_NUMBER, .high = 16, .about = "How much slower each next one is."},
    [BOUNCES] = {.name = "bounces", .type = POGO_PARAM_STATE, .about = "How often it has bounced."},
};

static void rebound(pogo_call *call) {
    const pogo_value *params = call->params;
    double speed = params[SPEED].number - params[LOSS].number * params[BOUNCES].number;
    if (!(call->hit & POGO_HIT_FLOOR) || speed <= 0)
        return;
    pogo_value upward = {.type = POGO_NUMBER, .number = -speed};
    pogo_value count = {.type = POGO_INTEGER, .integer = params[BOUNCES].integer + 1};
    pogo_call_set(call, call->self, "vy", upward);
    pogo_call_set(call, call->self, "bounces", count);
}

static const pogo_behaviour rebound_behaviour = {
    .size = sizeof rebound_behaviour,
    .name = "rebound",
    .run = rebound,
    .hooks = POGO_HOOK_REACT,
    .params = rebound_params,
    .param_count = PARAM_COUNT,
    .about = "Bounces off floors, lower each time.",
};

static bool watch_the_ball(pogo_world *world, pogo_report *log) {
    pogo_actor ball = pogo_world_next_actor(world, (pogo_actor){0});
    int64_t seen = 0;
    while (pogo_world_tick(world) < TICKS && pogo_world_status(world) == POGO_PLAYING) {
        if (!pogo_world_step(world, 0, log))
            return false;
        int64_t bounces = pogo_actor_get(world, ball, "bounces").integer;
        if (bounces > seen)
            printf("tick %" PRId32 ": bounce %" PRId64 ", vy = %g\n", pogo_world_tick(world), bounces,
                   pogo_actor_get(world, ball, "vy").number);
        seen = bounces;
    }
    return true;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "Usage: embed GAME_FOLDER\n");
        return 2;
    }
    pogo_report *log = pogo_report_create();
    if (!log)
        return 1;
    const pogo_behaviour *behaviours[] = {&rebound_behaviour};
    pogo_game_options options = {
        .size = sizeof options, .folder = argv[1], .behaviours = behaviours, .behaviour_count = 1};
    pogo_game *game = pogo_game_load(&options, log);
    pogo_world *world = game ? pogo_world_create(game, NULL, log) : NULL;
    bool good = world && watch_the_ball(world, log);

    for (size_t i = 0; i < pogo_report_count(log); i++)
        fprintf(stderr, "%s\n", pogo_report_text(log, i));
    pogo_world_destroy(world);
    pogo_game_destroy(game);
    pogo_report_destroy(log);
    return !good;
}
