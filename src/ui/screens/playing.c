/* A level in play: its ticks, rewinding, quick saves, and the moments after a win or a death. */
#include "ui/screens/screens.h"

#include "base/platform.h"
#include "ui/flow.h"
#include "ui/hud.h"
#include "ui/look.h"
#include "ui/session.h"
#include "ui/slots.h"

#include <stdio.h>

enum {
    CARD_TICKS = 2 * TICKS_PER_SECOND, /* for which a level's title shows */
    WIN_MS = 900,
    ENTRY_MS = 250,
    RETRY_GUARD_MS = 300, /* so that a jump meant for the hero does not answer the question */
    REWIND_SPEEDS_UP_MS = 1500,
    FASTEST_REWIND = 4,
};

typedef struct {
    screen base;
    label place;
    int32_t speech_page;
    /* When each began, or 0. */
    int64_t rewinding_ns, won_ns, lost_ns;
} play_screen;

static bool offers_retry(const app *a, const play_screen *s) {
    return s->lost_ns && a->now_ns >= s->lost_ns + MILLISECONDS(RETRY_GUARD_MS);
}

static void enter(app *a, screen *base) {
    play_screen *s = (play_screen *)base;
    const level_info *info = play_level(session_play(a->session))->info;
    s->place = label_plain(info->title);
    s->base.name = s->place.text;
    s->rewinding_ns = s->won_ns = s->lost_ns = 0;
    session_resume(a);
    if (session_world(a->session)->now.status != STATUS_WON)
        app_music(a, info->music);
}

static void quick_save(app *a) {
    if (a->session->hero_defeated || session_world(a->session)->now.status != STATUS_PLAYING)
        app_notice(a, "You cannot save now");
    else
        slot_write_and_tell(a, SLOT_QUICK, OVERWRITE_GOOD);
}

static void quick_load(app *a) {
    user_path path;
    if (slot_path(a, SLOT_QUICK, &path) && platform_path_info(path.text, true).type != PATH_MISSING)
        flow_load(a, path.text);
    else
        app_notice(a, "There is no quick save yet. %s makes one.", label_key(a->input, CONTROL_QUICK_SAVE).text);
    app_pass_on_problems(a);
}

static void retry(app *a) {
    if (!session_skip_defeat(a))
        failure_open(a);
    else if (session_world(a->session)->now.status == STATUS_DEAD)
        flow_settle(a);
}

/* The world knows nothing of pages, so it must not see the press that turns one. */
static void read_on(app *a, play_screen *s) {
    if (s->speech_page + 1 >= hud_speech_pages(a->game, session_world(a->session), a->input))
        return;
    s->speech_page++;
    input_forget_presses(a->input);
}

/* Enter and a click go on everywhere else, so they stand in for jump where that is all that jump does. */
static void tap_jump(app *a, play_screen *s, const ui_event *event) {
    bool is_reading = session_world(a->session)->now.speech_count > 0;
    if (!is_reading && (event->clicked || !campaign_on_map(a->session->campaign)))
        return;
    input_tap(a->input, CONTROL_JUMP);
    read_on(a, s);
}

static void take_input(app *a, screen *base, const ui_event *event) {
    play_screen *s = (play_screen *)base;
    bool accepts = event->keys.pressed == CONTROL_JUMP || event->keys.menu == MENU_ACCEPT || event->clicked;
    bool is_in_editor = a->options->watch && a->unfocused;
    if (event->opens_menu || (event->keys.wants_pause && !a->session->held && !is_in_editor))
        pause_open(a);
    else if (event->keys.pressed == CONTROL_QUICK_SAVE)
        quick_save(a);
    else if (event->keys.pressed == CONTROL_QUICK_LOAD)
        quick_load(a);
    else if (accepts && offers_retry(a, s))
        retry(a);
    else if (event->keys.pressed == CONTROL_JUMP || event->keys.pressed == CONTROL_FIRE)
        read_on(a, s);
    else if (accepts && event->keys.pressed == CONTROL_COUNT)
        tap_jump(a, s, event);
}

/* A tick is drawn from its start toward its end, so going back runs the blend the other way. */
static bool rewind_world(app *a, play_screen *s) {
    session *running = a->session;
    if (!s->rewinding_ns) {
        s->rewinding_ns = a->now_ns;
        audio_stop_effects(a->audio);
    }
    int64_t notches = (a->now_ns - s->rewinding_ns) / MILLISECONDS(REWIND_SPEEDS_UP_MS);
    int32_t pace = notches < FASTEST_REWIND ? (int32_t)notches + 1 : FASTEST_REWIND;
    int32_t due = session_ticks_due(a, a->settings.of[OPTION_SPEED] * pace), tick = session_world(running)->now.tick;
    input_take_buttons(a->input);
    if (due > 0 && !session_seek(a, -due))
        return false;
    bool stuck = tick == 0 || (due > 0 && session_world(running)->now.tick == tick);
    if (!running->held && a->settings.of[OPTION_SMOOTHING])
        running->blend = stuck ? BLEND_NOW : BLEND_NOW - running->blend;
    return true;
}

static bool run_world(app *a, play_screen *s) {
    const world *w = session_world(a->session);
    s->rewinding_ns = 0;
    if (w->now.status != STATUS_PLAYING) {
        session_resume_clock(a);
        return true;
    }
    for (int32_t due = session_ticks_due(a, a->settings.of[OPTION_SPEED]); due > 0; due--) {
        if (!session_step(a))
            return false;
        if (w->now.speech_count == 0 || (w->now.players[0].pressed & (BUTTON_JUMP | BUTTON_FIRE)))
            s->speech_page = 0;
    }
    return true;
}

static void await_end(app *a, play_screen *s) {
    const session *running = a->session;
    if (!running->hero_defeated || s->rewinding_ns)
        s->lost_ns = 0;
    else if (!s->lost_ns)
        s->lost_ns = a->now_ns;
    if (s->lost_ns && !offers_retry(a, s))
        app_wake_at(a, s->lost_ns + MILLISECONDS(RETRY_GUARD_MS));

    if (session_world(running)->now.status != STATUS_WON) {
        s->won_ns = 0;
        return;
    }
    if (!s->won_ns) {
        s->won_ns = a->now_ns;
        app_music(a, NULL);
    }
    int64_t due = s->won_ns + MILLISECONDS(campaign_on_map(running->campaign) ? ENTRY_MS : WIN_MS);
    app_wake_at(a, due);
    if (a->now_ns >= due)
        flow_settle(a);
}

static void update(app *a, screen *base) {
    play_screen *s = (play_screen *)base;
    bool rewinds = input_held(a->input, CONTROL_REWIND) && !s->won_ns;
    if (rewinds ? rewind_world(a, s) : run_world(a, s))
        await_end(a, s);
    else
        failure_open(a);
}

static void draw_retry(const app *a) {
    const campaign *c = a->session->campaign;
    int32_t var = a->game->shown->lives_var;
    bool counts = var != NONE && !campaign_is_lone(c) && !a->settings.of[OPTION_UNLIMITED_LIVES];
    int32_t left = counts ? value_to_count(campaign_var(c, var)) - 1 : 1;
    char heading[32] = "Ouch!", text[PROMPT_SIZE];
    if (counts)
        snprintf(heading, sizeof heading, left == 1 ? "%d life left" : "%d lives left", (int)max_of(left, 0));
    label_prompts(
        a->input,
        left > 0 ? "{jump}: try again     Hold {rewind}: rewind" : "{jump}: give up     Hold {rewind}: rewind", text);
    look_banner(a->game, 100, heading, text);
}

static void draw(app *a, screen *base) {
    const play_screen *s = (play_screen *)base;
    const session *running = a->session;
    const world *w = session_world(running);
    if (s->rewinding_ns) {
        char text[sizeof(label) + 32];
        snprintf(text, sizeof text, TEXT_LEFT " Rewinding  %s", label_time(w->now.tick).text);
        look_footer(a->game, text);
    } else if (offers_retry(a, s)) {
        draw_retry(a);
    } else if (w->now.speech_count > 0) {
        hud_draw_speech(a->game, w, a->input, s->speech_page);
    } else if (campaign_on_map(running->campaign)) {
        hud_draw_plaque(a->game, running->campaign, a->input);
    } else if (w->now.tick < CARD_TICKS && !running->held && !a->options->watch && w->now.status == STATUS_PLAYING) {
        look_banner(a->game, 15, s->place.text, NULL);
    }
}

void playing_open(app *a) {
    static const screen_type type = {.enter = enter, .input = take_input, .update = update, .draw = draw};
    screen *s = screen_push(a, &type, sizeof(play_screen));
    if (s)
        s->backdrop = session_draw;
}
