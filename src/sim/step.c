/* The tick, and the requests that hooks make of it. */
#include "sim/camera.h"
#include "sim/phases.h"
#include "sim/riders.h"
#include "sim/table.h"
#include "sim/texts.h"

#include <stdio.h>

const char *const button_names[BUTTON_COUNT] = {"left", "right", "up", "down", "jump", "pogo", "fire", "alt"};
const char *const status_names[STATUS_COUNT] = {"playing", "won", "dead"};

static bool is_lost(const world *w) {
    return world_player(w, NULL)->hero.id != 0 && !world_hero(w);
}

void actors_step(world *w) {
    wake_step(w);
    turns_step(w);
    riders_step(w);
    shots_step(w);
    touch_step(w);
    riders_step(w);
}

bool world_step(world *w, tick_input input) {
    world_state *now = &w->now;
    w->event_count = 0;
    if (w->failed || now->status != STATUS_PLAYING)
        return !w->failed;
    now->tick++;
    now->camera.from_x = now->camera.x;
    now->camera.from_y = now->camera.y;
    w->script_cost = w->work = w->carrier_rise = w->longest_leap = 0;
    w->rose_late = false;
    w->invincible = input & INPUT_INVINCIBLE;
    texts_begin_tick(w);
    terrain_animate(&w->terrain, now->tick);
    if (now->effects.emission_count > 0)
        effects_expire(w);
    if (UNLIKELY(now->party.is_shared || input_members(input) > FIRST_PLAYER))
        party_begin_tick(w, input);
    else
        party_note_buttons(now->players, input_buttons(input, 0));

    if (now->cutscene.def)
        cutscene_run(w);
    else if (now->speech_count > 0)
        speech_step(w);
    else
        actors_step(w);
    if (UNLIKELY(now->party.is_shared))
        party_end_tick(w);
    else
        table_settle(w);
    if (now->exit && now->speech_count == 0 && !now->cutscene.def)
        now->status = STATUS_WON;
    else if (!now->exit && is_lost(w))
        now->status = STATUS_DEAD;
    camera_step(w);
    texts_end_tick(w);
    return !w->failed;
}

void world_fail(world *w, const char *format, ...) {
    if (w->failed)
        return;
    w->failed = FAILURE_CONTENT;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(w->failure, sizeof w->failure, format, arguments);
    va_end(arguments);
}

void world_fail_no_memory(world *w) {
    if (w->failed)
        return;
    world_fail(w, "out of memory.");
    w->failed = FAILURE_NO_MEMORY;
}

void world_win(world *w, const char *exit) {
    if (w->now.exit)
        return;
    w->now.exit = exit && *exit ? world_pin_text(w, exit) : "";
    if (!w->now.exit)
        world_fail_no_memory(w);
}

void world_checkpoint(world *w) {
    w->now.checkpoint_tick = w->now.tick;
}
