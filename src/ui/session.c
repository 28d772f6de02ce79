#include "ui/session.h"

#include "base/platform.h"
#include "media/draw.h"
#include "ui/view/hud.h"

enum {
    MAX_DEFEAT_TICKS = 10 * TICKS_PER_SECOND,
    /* While play goes on, a frame spends this long on a loaded play's earlier ticks, so many at a time. */
    PREPARE_SHARE_MS = 4,
    PREPARE_SLICE_TICKS = 64,
    /* Strengths in percent. */
    SHAKE_RUMBLE = 70,
    HURT_RUMBLE = 50,
    DEFEAT_RUMBLE = 100,
    /* How long they last. */
    KNOCK_MS = 200,
    MAX_RUMBLE_MS = 1000,
};

/* Loads what `c`'s level is drawn with. If that fails it changes nothing. */
static bool load_scene(session *s, const campaign *c) {
    gui *g = s->gui;
    const play *p = campaign_play(c);
    content *game = play_content(p);
    renderer *r = game == g->renderer->content ? g->renderer : renderer_create(g->memory, game, &g->problems);
    scene *fresh =
        r ? scene_create(g->memory, r->images, play_level(p)->map, content_definitions(game), &g->problems) : NULL;
    if (!fresh) {
        if (r != g->renderer)
            renderer_free(r);
        return false;
    }
    scene_destroy(s->scene);
    s->scene = fresh;
    gui_set_renderer(g, r);
    return true;
}

bool session_open(session *s, campaign *c, session_mode mode) {
    if (!c || !load_scene(s, c)) {
        campaign_free(c);
        return false;
    }
    race_end(&s->race, s->gui);
    campaign_free(s->campaign);
    *s = (session){s->gui, s->settings, s->race, mode, c, s->scene, pacer_start(s->gui->now_ns)};
    session_resume(s);
    return true;
}

void session_close(session *s) {
    scene_destroy(s->scene);
    race_end(&s->race, s->gui);
    campaign_free(s->campaign);
    *s = (session){s->gui, s->settings, s->race};
}

bool session_arrive(session *s) {
    scene_destroy(s->scene);
    s->scene = NULL;
    session_resume(s);
    gui_fade_in(s->gui);
    return load_scene(s, s->campaign);
}

static void note_hero(session *s) {
    const world *w = session_world(s);
    const actor *hero = world_hero(w);
    if (hero && !hero->defeated)
        s->fell_low = actor_centre(hero).y - w->now.camera.y > w->defs->view_height / 2;
    s->hero_defeated = hero ? hero->defeated : w->now.status == STATUS_DEAD;
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        s->healths[i] = party_standing(w, i) ? party_standing(w, i)->health : NONE;
    input_address(s->gui->input, w->now.speech_count > 0 ? w->now.party.reader : 0);
}

void session_stop_clock(session *s) {
    s->stopped_ns = s->gui->now_ns;
    s->blend = BLEND_NOW;
}

void session_resume(session *s) {
    session_stop_clock(s);
    input_forget_presses(s->gui->input);
    note_hero(s);
    if (s->mode == SESSION_PLAYED)
        campaign_set_assists(s->campaign, (play_assists){.speed_percent = s->settings->of[OPTION_SPEED],
                                                         .unlimited_lives = s->settings->of[OPTION_UNLIMITED_LIVES],
                                                         .invincible = s->settings->of[OPTION_INVINCIBLE]});
    gui_wake_at(s->gui, s->gui->now_ns);
}

void session_prepare(session *s) {
    if (s->campaign && s->mode != SESSION_DEMO)
        race_follow(&s->race, s->gui, s->campaign, s->settings->of[OPTION_GHOST]);
    if (!s->campaign || play_is_prepared(session_play(s)))
        return;
    bool going = true;
    for (int64_t end = platform_clock_ns() + MILLISECONDS(PREPARE_SHARE_MS);
         going && !play_is_prepared(session_play(s)) && platform_clock_ns() < end;)
        going = play_prepare(session_play(s), PREPARE_SLICE_TICKS, &s->gui->problems);
    if (going)
        gui_wake_at(s->gui, s->gui->now_ns);
    gui_warn(s->gui, &s->gui->problems);
}

int32_t session_ticks_due(session *s, int32_t speed) {
    gui *g = s->gui;
    if (s->paused) {
        session_stop_clock(s);
        return 0;
    }
    gui_wake_at(g, g->now_ns);
    if (s->stopped_ns == g->now_ns) /* this frame may have been long at loading */
        return 0;
    if (s->stopped_ns)
        pacer_resume(&s->pace, g->now_ns);
    s->stopped_ns = 0;
    s->pace.speed = speed;
    int32_t due = pacer_advance(&s->pace, g->now_ns);
    s->blend = s->settings->of[OPTION_SMOOTHING] ? pacer_blend(&s->pace) : BLEND_NOW;
    return due;
}

static void rumble(session *s, int32_t player, int32_t strength, int32_t milliseconds) {
    if (s->mode == SESSION_PLAYED && s->settings->of[settings_rumble(player)])
        input_rumble(s->gui->input, player, strength, milliseconds);
}

static void play_effects(session *s) {
    const world *w = session_world(s);
    if (s->mode != SESSION_DEMO)
        audio_play_events(s->gui->audio, w);
    int32_t shaking = clamp(w->now.effects.shake.until - w->now.tick, 0, TICKS_PER_SECOND);
    bool is_shaken = false;
    for (int32_t i = 0; i < w->event_count; i++)
        is_shaken |= w->events[i].type == EVENT_SHAKE;
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        const actor *hero = party_standing(w, i);
        if (!hero && s->healths[i] != NONE && w->now.status != STATUS_WON)
            rumble(s, i, DEFEAT_RUMBLE, 2 * KNOCK_MS);
        else if (hero && hero->health < s->healths[i])
            rumble(s, i, HURT_RUMBLE, KNOCK_MS);
        else if (is_shaken)
            rumble(s, i, SHAKE_RUMBLE, scale(shaking, MAX_RUMBLE_MS, TICKS_PER_SECOND));
    }
    note_hero(s);
}

/* A hook that fails leaves its tick half done. Always false, for the caller to return. */
static bool undo_failed_tick(session *s) {
    report again = {.memory = s->gui->memory};
    if (session_world(s)->failed && !play_seek(session_play(s), session_tick(s) - 1, &again))
        s->over = true;
    report_clear(&again);
    s->blend = BLEND_NOW;
    return false;
}

static bool advance(session *s, tick_input input) {
    play *p = session_play(s);
    const world_state *now = &play_world(p)->now;
    int32_t tick = now->tick, checkpoint = now->checkpoint_tick;
    if (!(s->mode == SESSION_PLAYED ? campaign_step(s->campaign, input, &s->gui->problems)
                                    : play_advance(p, &s->gui->problems)))
        return false;
    if (s->race.ghost && now->tick > tick)
        ghost_time_rival(s->race.ghost, play_world(p), checkpoint);
    return true;
}

/* Runs through a cutscene that is being skipped, in silence. The buttons stay as they are, so that none is pressed anew
 * when it ends. */
static bool hurry(session *s, tick_input input) {
    int64_t end = platform_clock_ns() + MILLISECONDS(SEEK_SHARE_MS);
    for (int32_t before = NONE;
         world_is_skipping(session_world(s)) && session_tick(s) > before && platform_clock_ns() < end;) {
        before = session_tick(s);
        if (!advance(s, input))
            return undo_failed_tick(s);
        s->blend = BLEND_NOW;
    }
    note_hero(s);
    return true;
}

static tick_input take_input(input_devices *in) {
    tick_input input = input_party(input_players(in));
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        input |= input_of(i, input_take_buttons(in, i));
    return input;
}

bool session_step(session *s) {
    play *p = session_play(s);
    if (s->scene && !scene_report(s->scene, &s->gui->problems))
        return false;
    tick_input input = s->mode == SESSION_PLAYED ? take_input(s->gui->input) : 0;
    int32_t before = play_world(p)->now.tick;
    int64_t start = platform_clock_ns();
    bool stepped = advance(s, input);
    s->step_ns = platform_clock_ns() - start;
    if (!stepped)
        return undo_failed_tick(s);
    if (play_world(p)->now.tick == before)
        return true;
    if (s->mode == SESSION_PLAYED)
        s->unsaved_ms += 100 * 1000 / (TICKS_PER_SECOND * s->settings->of[OPTION_SPEED]);
    play_effects(s);
    return s->paused || !world_is_skipping(play_world(p)) || hurry(s, input);
}

bool session_seek(session *s, int32_t ticks) {
    play *p = session_play(s);
    if (!play_seek(p, clamp(play_world(p)->now.tick + ticks, play_earliest_tick(p), play_length(p)), &s->gui->problems))
        return undo_failed_tick(s);
    note_hero(s);
    return true;
}

bool session_skip_defeat(session *s) {
    const world *w = session_world(s);
    for (int32_t i = 0; i < MAX_DEFEAT_TICKS && s->hero_defeated && w->now.status == STATUS_PLAYING; i++) {
        if (!campaign_step(s->campaign, 0, &s->gui->problems))
            return undo_failed_tick(s);
        note_hero(s);
    }
    return true;
}

bool session_owes_life(const session *s) {
    return s->hero_defeated && !campaign_is_lone(s->campaign) && s->gui->renderer->presentation->lives_var != NONE &&
           !s->settings->of[OPTION_UNLIMITED_LIVES];
}

void session_play_music(const session *s) {
    const char *chosen = session_world(s)->now.effects.music;
    gui_music(s->gui, !chosen ? play_level(session_play(s))->info->music : *chosen ? chosen : NULL);
}

static scene_options options_of(const session *s) {
    return (scene_options){.blend = s->blend,
                           .steady = s->settings->of[OPTION_LESS_SHAKING],
                           .gentle_flash = s->settings->of[OPTION_LESS_FLASHING]};
}

void session_draw_view(const session *s) {
    ghost_figure ghosts[MAX_PLAYERS];
    scene_options options = options_of(s);
    value lives = hud_lives(s->gui->renderer, s->campaign, session_owes_life(s));
    options.lives = &lives;
    options.ghosts = ghosts;
    options.ghost_count = s->race.ghost ? ghost_figures(s->race.ghost, session_tick(s), ghosts) : 0;
    if (s->scene)
        hud_draw_view(s->gui->renderer, s->scene, session_play(s), s->gui->input, options);
    else
        draw_clear(s->gui->renderer->view, ARGB_BLACK);
}

void session_draw(void *self) {
    const session *s = ((session_screen *)self)->session;
    scene_options options = options_of(s);
    session_draw_view(s);
    renderer_show_view(s->gui->renderer);
    hud_draw(s->gui->renderer, s->campaign, session_owes_life(s));
    race_draw_split(&s->race, s->gui, session_world(s));
    hud_draw_fade(s->gui->renderer, session_world(s), &options);
}

/* The next tick on which the tape presses jump or fire, or else its end. */
static int32_t next_answer(const play *p) {
    int32_t tick = play_world(p)->now.tick + 1;
    while (tick < play_length(p) &&
           !(input_any_buttons(play_buttons(p, tick) & ~play_buttons(p, tick - 1)) & (BUTTON_JUMP | BUTTON_FIRE)))
        tick++;
    return tick;
}

void session_draw_taped_speech(session *s) {
    const world *w = session_world(s);
    int32_t pages = hud_speech_pages(s->gui->renderer, w, s->gui->input), tick = w->now.tick;
    if (pages == 0)
        return;
    if (tick < s->speech_from || tick >= s->speech_until) {
        s->speech_from = tick;
        s->speech_until = next_answer(session_play(s));
    }
    hud_draw_speech(s->gui->renderer, w, s->gui->input,
                    scale(pages, tick - s->speech_from, s->speech_until - s->speech_from));
}
