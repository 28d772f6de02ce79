#include "ui/session.h"

#include "base/platform.h"
#include "game/replay.h"
#include "media/draw.h"
#include "ui/hud.h"

enum {
    MAX_SHAKE_PIXELS = 3,
    MAX_DEFEAT_TICKS = 10 * TICKS_PER_SECOND,
    /* Strengths in percent. */
    SHAKE_RUMBLE = 70,
    HURT_RUMBLE = 50,
    DEFEAT_RUMBLE = 100,
    /* How long they last. */
    KNOCK_MS = 200,
    MAX_RUMBLE_MS = 1000,
};

static scene *make_scene(app *a, const edition *game, const campaign *c) {
    return scene_create(a->memory, game->images, play_level(campaign_play(c))->map, content_definitions(game->content),
                        &a->problems);
}

bool session_open(app *a, campaign *c, session_mode mode) {
    scene *drawn = c ? make_scene(a, a->game, c) : NULL;
    session *s = drawn ? mem_alloc(a->memory, 1, sizeof *s) : NULL;
    if (!s) {
        if (drawn)
            report_no_memory(&a->problems);
        scene_destroy(drawn);
        campaign_free(c);
        return false;
    }
    app_pass_on_problems(a);
    session_close(a);
    *s = (session){.mode = mode, .campaign = c, .scene = drawn, .pace = pacer_start(platform_clock_ns())};
    a->session = s;
    session_resume(a);
    return true;
}

void session_close(app *a) {
    session *s = a->session;
    if (!s)
        return;
    if (!session_record(a))
        app_fail(a);
    scene_destroy(s->scene);
    campaign_free(s->campaign);
    mem_free(a->memory, s);
    a->session = NULL;
}

bool session_swap(app *a, edition *game, campaign *c) {
    session *s = a->session;
    scene *drawn = c ? make_scene(a, game, c) : NULL;
    if (!drawn) {
        campaign_free(c);
        if (game != a->game)
            edition_free(game);
        return false;
    }
    scene_destroy(s->scene);
    campaign_free(s->campaign);
    s->scene = drawn;
    s->campaign = c;
    s->over = false;
    s->outcome = GAME_GOES_ON;
    if (game != a->game)
        app_set_edition(a, game);
    session_resume(a);
    return true;
}

bool session_arrive(app *a) {
    session *s = a->session;
    scene_destroy(s->scene);
    s->scene = make_scene(a, a->game, s->campaign);
    session_resume(a);
    app_fade_in(a);
    return s->scene != NULL;
}

static void note_hero(session *s) {
    const actor *hero = world_hero(session_world(s));
    s->hero_defeated = hero ? hero->defeated : session_world(s)->now.status == STATUS_DEAD;
    s->hero_health = hero ? hero->health : 0;
}

void session_resume_clock(app *a) {
    pacer_resume(&a->session->pace, platform_clock_ns());
    a->session->blend = BLEND_NOW;
}

void session_resume(app *a) {
    session *s = a->session;
    session_resume_clock(a);
    input_forget_presses(a->input);
    s->shake_ticks = 0;
    note_hero(s);
    if (s->mode == SESSION_PLAYED)
        campaign_set_assists(s->campaign, (play_assists){.speed_percent = a->settings.of[OPTION_SPEED],
                                                         .unlimited_lives = a->settings.of[OPTION_UNLIMITED_LIVES]});
    app_wake_at(a, a->now_ns);
}

int32_t session_ticks_due(app *a, int32_t speed) {
    session *s = a->session;
    if (s->held) {
        session_resume_clock(a);
        return 0;
    }
    s->pace.speed = speed;
    int32_t due = pacer_advance(&s->pace, platform_clock_ns());
    s->blend = a->settings.of[OPTION_SMOOTHING] ? pacer_blend(&s->pace) : BLEND_NOW;
    app_wake_at(a, a->now_ns);
    return due;
}

static void rumble(app *a, int32_t strength, int32_t milliseconds) {
    if (a->session->mode == SESSION_PLAYED && a->settings.of[OPTION_RUMBLE])
        input_rumble(a->input, strength, milliseconds);
}

static void feel_tick(app *a) {
    session *s = a->session;
    const world *w = session_world(s);
    if (s->mode != SESSION_DEMO)
        audio_play_events(a->audio, w);
    s->shake_ticks = max_of(s->shake_ticks - 1, 0);
    for (int32_t i = 0; i < w->event_count; i++) {
        if (w->events[i].type != EVENT_SHAKE)
            continue;
        s->shake_ticks = max_of(s->shake_ticks, w->events[i].value);
        rumble(a, SHAKE_RUMBLE, scale(min_of(s->shake_ticks, TICKS_PER_SECOND), MAX_RUMBLE_MS, TICKS_PER_SECOND));
    }
    bool was_defeated = s->hero_defeated;
    int32_t health = s->hero_health;
    note_hero(s);
    if (s->hero_defeated && !was_defeated)
        rumble(a, DEFEAT_RUMBLE, 2 * KNOCK_MS);
    else if (s->hero_health < health)
        rumble(a, HURT_RUMBLE, KNOCK_MS);
}

/* A hook that fails leaves its tick half done. Always false, for the caller to return. */
static bool undo_failed_tick(app *a) {
    session *s = a->session;
    report again = {.memory = a->memory};
    if (session_world(s)->failed && !play_seek(session_play(s), session_world(s)->now.tick - 1, &again))
        s->over = true;
    report_clear(&again);
    s->blend = BLEND_NOW;
    return false;
}

bool session_step(app *a) {
    session *s = a->session;
    play *p = session_play(s);
    int32_t before = play_world(p)->now.tick;
    int64_t start = platform_clock_ns();
    bool stepped = s->mode == SESSION_PLAYED ? play_step(p, input_take_buttons(a->input), &a->problems)
                                             : play_advance(p, &a->problems);
    s->step_ns = platform_clock_ns() - start;
    if (!stepped)
        return undo_failed_tick(a);
    if (play_world(p)->now.tick != before)
        feel_tick(a);
    return true;
}

bool session_seek(app *a, int32_t ticks) {
    session *s = a->session;
    play *p = session_play(s);
    if (!play_seek(p, clamp(play_world(p)->now.tick + ticks, 0, play_length(p)), &a->problems))
        return undo_failed_tick(a);
    s->shake_ticks = 0;
    note_hero(s);
    return true;
}

bool session_skip_defeat(app *a) {
    session *s = a->session;
    const world *w = session_world(s);
    for (int32_t i = 0; i < MAX_DEFEAT_TICKS && s->hero_defeated && w->now.status == STATUS_PLAYING; i++) {
        if (!play_step(session_play(s), 0, &a->problems))
            return undo_failed_tick(a);
        note_hero(s);
    }
    return true;
}

bool session_record(app *a) {
    session *s = a->session;
    bool won = session_world(s)->now.status == STATUS_WON;
    if (!s->record_path || (s->recorded_win && !won))
        return true;
    if (!replay_write(session_play(s), s->record_path, OVERWRITE_GOOD, &a->problems))
        return false;
    s->recorded_win = won;
    return true;
}

static pixel_point shake_offset(const app *a) {
    static const pixel_point pattern[] = {{0, 1}, {-1, -1}, {1, 0}, {0, -1}, {1, 1}, {-1, 0}};
    const session *s = a->session;
    if (s->shake_ticks == 0 || a->settings.of[OPTION_LESS_SHAKING] || session_world(s)->now.status != STATUS_PLAYING)
        return (pixel_point){0, 0};
    int32_t reach = min_of(1 + s->shake_ticks / 4, MAX_SHAKE_PIXELS);
    pixel_point way = pattern[(size_t)s->shake_ticks % COUNT_OF(pattern)];
    return (pixel_point){way.x * reach, way.y * reach};
}

void session_draw_view(app *a) {
    const session *s = a->session;
    scene_options options = {
        .blend = s->blend, .shake = shake_offset(a), .gentle_flash = a->settings.of[OPTION_LESS_FLASHING]};
    if (s->scene)
        scene_draw(s->scene, a->game->view, session_world(s), &options);
    else
        draw_clear(a->game->view, ARGB_BLACK);
}

void session_draw(app *a, screen *s) {
    (void)s;
    session_draw_view(a);
    edition_show_view(a->game);
    hud_draw(a->game, a->session->campaign);
}

/* The next tick on which the tape presses jump or fire, or else its end. */
static int32_t next_answer(const play *p) {
    int32_t tick = play_world(p)->now.tick + 1;
    while (tick < play_length(p) && !(play_buttons(p, tick) & ~play_buttons(p, tick - 1) & (BUTTON_JUMP | BUTTON_FIRE)))
        tick++;
    return tick;
}

void session_draw_taped_speech(app *a) {
    session *s = a->session;
    const world *w = session_world(s);
    int32_t pages = hud_speech_pages(a->game, w, a->input), tick = w->now.tick;
    if (pages == 0)
        return;
    if (tick < s->speech_from || tick >= s->speech_until) {
        s->speech_from = tick;
        s->speech_until = next_answer(session_play(s));
    }
    hud_draw_speech(a->game, w, a->input, scale(pages, tick - s->speech_from, s->speech_until - s->speech_from));
}
