/* A level in play: its ticks, rewinding, and the moments after a win or a death. */
#include "ui/screens/screens.h"

#include "game/profile/saves.h"
#include "ui/labels.h"
#include "ui/view/hud.h"
#include "ui/view/widgets.h"

enum {
    CARD_TICKS = 2 * TICKS_PER_SECOND, /* for which a level's title shows */
    WIN_MS = 900,
    ENTRY_MS = 250,
    RETRY_GUARD_MS = 300, /* so that a jump meant for the hero does not answer the question */
    REWIND_SPEEDS_UP_MS = 1500,
    FASTEST_REWIND = 4,
};

typedef struct {
    session_screen base;
    bool editing;
    label place;
    int32_t speech_page;
    /* When each began, or 0. */
    int64_t rewinding_ns, won_ns, lost_ns;
} play_screen;

static bool offers_retry(const play_screen *p) {
    return p->lost_ns && gui_of(p)->now_ns >= p->lost_ns + MILLISECONDS(RETRY_GUARD_MS) &&
           !play_retry_would_wait(session_play(p->base.session));
}

static void enter(void *self) {
    play_screen *p = self;
    session *s = p->base.session;
    const level_info *info = play_level(session_play(s))->info;
    p->place = label_plain(info->title);
    p->base.screen.name = p->place.text;
    p->rewinding_ns = p->won_ns = p->lost_ns = 0;
    session_resume(s);
}

/* The world knows nothing of pages, so it must not see the press that turns one. */
static void read_on(play_screen *p, int32_t player) {
    const gui *g = gui_of(p);
    const world *w = session_world(p->base.session);
    if (p->speech_page + 1 >= hud_speech_pages(g->renderer, w, g->input) || !(party_readers(w) >> player & 1))
        return;
    p->speech_page++;
    input_forget_presses(g->input);
}

/* Enter and a click go on everywhere else, so they stand in for jump where that is all that jump does. */
static void tap_jump(play_screen *p, const ui_event *event) {
    const session *s = p->base.session;
    if (session_world(s)->now.speech_count == 0 && (event->clicked || !campaign_on_map(s->campaign)))
        return;
    int32_t first = party_first(input_players(s->gui->input));
    input_tap(s->gui->input, first, CONTROL_JUMP);
    read_on(p, first);
}

/* For a press on a pad that is nobody's. */
static void invite(gui *g) {
    if (input_players(g->input) != ALL_PLAYERS)
        gui_notice(g, "Start on a free pad joins at any time.");
}

static void take_input(void *self, const ui_event *event) {
    play_screen *p = self;
    session *s = p->base.session;
    control pressed = event->keys.pressed;
    bool accepts = pressed == CONTROL_JUMP || event->keys.menu == MENU_ACCEPT || event->clicked;
    if (event->keys.player == NONE && !event->opens_menu)
        invite(s->gui);
    else if (event->opens_menu || (event->keys.wants_pause && !s->paused && !(p->editing && s->gui->unfocused)))
        gui_post(s->gui, COMMAND_SHOW_PAUSE, 0);
    else if (pressed == CONTROL_QUICK_SAVE)
        gui_post(s->gui, COMMAND_SAVE, SLOT_QUICK);
    else if (pressed == CONTROL_QUICK_LOAD)
        gui_post(s->gui, COMMAND_QUICK_LOAD, 0);
    else if (accepts && offers_retry(p))
        gui_post(s->gui, session_skip_defeat(s) ? COMMAND_SETTLE : COMMAND_SHOW_FAILURE, 0);
    else if (pressed == CONTROL_JUMP || pressed == CONTROL_FIRE)
        read_on(p, event->keys.player);
    else if (accepts && pressed == CONTROL_COUNT)
        tap_jump(p, event);
}

/* A tick is drawn from its start toward its end, so going back runs the blend the other way. */
static bool rewind_world(play_screen *p, session *s) {
    if (!p->rewinding_ns) {
        p->rewinding_ns = s->gui->now_ns;
        audio_stop_effects(s->gui->audio);
    }
    int64_t notches = (s->gui->now_ns - p->rewinding_ns) / MILLISECONDS(REWIND_SPEEDS_UP_MS);
    int32_t pace = notches < FASTEST_REWIND ? (int32_t)notches + 1 : FASTEST_REWIND;
    int32_t due = session_ticks_due(s, s->settings->of[OPTION_SPEED] * pace), tick = session_tick(s);
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        input_take_buttons(s->gui->input, i);
    if (due > 0 && !session_seek(s, -due))
        return false;
    bool stuck = tick == 0 || (due > 0 && session_tick(s) == tick);
    if (!s->paused && !s->stopped_ns && s->settings->of[OPTION_SMOOTHING])
        s->blend = stuck ? BLEND_NOW : BLEND_NOW - s->blend;
    return true;
}

static bool run_world(play_screen *p, session *s) {
    const world *w = session_world(s);
    p->rewinding_ns = 0;
    if (w->now.status != STATUS_PLAYING) {
        session_stop_clock(s);
        return true;
    }
    for (int32_t due = session_ticks_due(s, s->settings->of[OPTION_SPEED]); due > 0; due--) {
        if (!session_step(s))
            return false;
        if (w->now.speech_count == 0 || (party_reader_presses(w) & (BUTTON_JUMP | BUTTON_FIRE)))
            p->speech_page = 0;
    }
    return true;
}

static void await_end(play_screen *p, const session *s) {
    gui *g = s->gui;
    if (!s->hero_defeated || p->rewinding_ns)
        p->lost_ns = 0;
    else if (!p->lost_ns)
        p->lost_ns = g->now_ns;
    if (p->lost_ns && !offers_retry(p))
        gui_wake_at(g, p->lost_ns + MILLISECONDS(RETRY_GUARD_MS));

    if (session_world(s)->now.status != STATUS_WON) {
        p->won_ns = 0;
        session_play_music(s);
        return;
    }
    if (!p->won_ns) {
        p->won_ns = g->now_ns;
        gui_music(g, NULL);
    }
    int64_t due = p->won_ns + MILLISECONDS(campaign_on_map(s->campaign) ? ENTRY_MS : WIN_MS);
    gui_wake_at(g, due);
    if (g->now_ns >= due)
        gui_post(g, COMMAND_SETTLE, 0);
}

static void update(void *self) {
    play_screen *p = self;
    session *s = p->base.session;
    bool rewinds = input_held(s->gui->input, CONTROL_REWIND) && !p->won_ns;
    if (rewinds ? rewind_world(p, s) : run_world(p, s))
        await_end(p, s);
    else
        gui_post(s->gui, COMMAND_SHOW_FAILURE, 0);
}

static void draw(void *self) {
    const play_screen *p = self;
    const session *s = p->base.session;
    const gui *g = s->gui;
    const world *w = session_world(s);
    if (p->rewinding_ns)
        widget_footer(g->renderer, label_format(TEXT_LEFT " Rewinding  %s", label_time(w->now.tick).text).text);
    else if (offers_retry(p))
        hud_draw_retry(g->renderer, s->campaign, g->input, session_owes_life(s), s->fell_low);
    else if (w->now.speech_count > 0 || w->now.cutscene.def)
        hud_draw_speech(g->renderer, w, g->input, p->speech_page);
    else if (campaign_on_map(s->campaign))
        hud_draw_entrance(g->renderer, s->campaign, g->input);
    else if (w->now.tick < CARD_TICKS && !s->paused && !p->editing && w->now.status == STATUS_PLAYING)
        widget_banner(g->renderer, 15, p->place.text, NULL);
}

void playing_open(session *s, bool editing) {
    static const screen_type type = {.enter = enter, .input = take_input, .update = update, .draw = draw};
    GUI_PUSH(s->gui, &type, play_screen, {{.backdrop = session_draw}, s}, editing);
}
