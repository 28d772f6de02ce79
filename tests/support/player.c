#include "support/player.h"

#include "game/profile/identity.h"

enum { PATIENCE_MS = 20000, TICK_NS = 1000000000 / TICKS_PER_SECOND + 1 };

player *player_create(small_game *game) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    player *p = test_calloc(1, sizeof *p);
    p->game = game;
    p->home = scratch_make();
    p->options = (ui_options){.content = &game->options, .user_folder = p->home.path, .difficulty = DIFFICULTY_NORMAL};
    p->log.memory = &mem_system;
    return p;
}

void player_free(player *p) {
    if (p->app)
        player_stop(p);
    report_clear(&p->log);
    scratch_remove(&p->home);
    small_game_free(p->game);
    test_free(p);
}

const char *player_mod_name(player *p, const char *name) {
    profile found = {.memory = &mem_system, .root = p->home.path};
    assert_true(profile_identify(&found, &p->game->options, NULL, &p->log));
    return scratch_format(&p->home, "games/%s/mods/%s", found.game.text, name);
}

void player_install(player *p, const char *name, const char *text) {
    scratch_write(&p->home, player_mod_name(p, name), text);
}

void player_start(player *p) {
    report_clear(&p->log);
    p->now_ns += TICK_NS;
    p->app = ui_open(test_memory_init(&p->memory, 0), &p->options, p->now_ns, &p->log);
    if (!p->app)
        fail_msg("%s", report_first_error(&p->log));
    assert_true(player_frame(p));
}

bool player_stop(player *p) {
    bool well = ui_close(p->app);
    p->app = NULL;
    assert_int_equal(p->memory.live, 0);
    return well;
}

bool player_frame(player *p) {
    p->now_ns += TICK_NS;
    return ui_frame(p->app, p->now_ns) != UI_QUIT;
}

void player_idle(player *p, int32_t seconds) {
    for (int32_t ticks = 0; ticks < seconds * TICKS_PER_SECOND; ticks++)
        assert_true(session_step(&p->app->session));
}

void player_send(player *p, SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    do
        gui_wake_at(&p->app->gui, 0);
    while (player_frame(p) && SDL_HasEvent(event.type));
}

static SDL_Event key_event(SDL_Scancode key, bool down) {
    return (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {key, SDL_GetKeyFromScancode(key)}}};
}

void player_hold(player *p, SDL_Scancode key, bool down) {
    player_send(p, key_event(key, down));
}

void player_press(player *p, SDL_Scancode key) {
    SDL_Event down = key_event(key, true);
    assert_int_equal(SDL_PushEvent(&down), 1);
    player_hold(p, key, false);
}

/* The window's first x or y that lies over a pixel of the canvas. */
static int32_t window_place(const player *p, int32_t wanted, bool across) {
    int32_t n = 0;
    while ((across ? window_to_canvas(p->app->window, n, 0).x : window_to_canvas(p->app->window, 0, n).y) < wanted)
        n++;
    return n;
}

void player_click(player *p, int32_t x, int32_t y) {
    int32_t zoom = p->app->gui.renderer->page_zoom;
    player_send(p, (SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = window_place(p, x * zoom, true),
                                          .y = window_place(p, y * zoom, false)}});
}

void player_drop(player *p, const char *path) {
    SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(path); /* the frame frees it */
    assert_int_equal(SDL_PushEvent(&event), 1);
    player_frame(p);
}

void player_choose(player *p, const char *label_text) {
    const menu *m = &player_menu(p)->menu;
    for (int32_t tries = m->count; menu_selected(m) != player_row(p, label_text); tries--) {
        if (tries == 0)
            fail_msg("the row \"%s\" cannot be selected", label_text);
        player_press(p, SDL_SCANCODE_DOWN);
    }
    player_press(p, SDL_SCANCODE_RETURN);
}

void player_wait(player *p, int64_t since_ms, const char *what) {
    if (!player_frame(p) || SDL_GetTicks() - since_ms > PATIENCE_MS)
        fail_msg("waited in vain for %s on the screen \"%s\". %s", what, player_screen(p),
                 report_count(&p->log) ? report_text(&p->log, 0) : "");
}

void player_tap(player *p, SDL_Scancode key) {
    player_press(p, key);
    int32_t tick = player_world(p)->now.tick;
    PLAYER_UNTIL(p, player_world(p)->now.tick > tick + 1);
}

void player_reach(player *p, const char *name) {
    for (int64_t since = SDL_GetTicks(); strcmp(player_screen(p), name) != 0;)
        player_wait(p, since, name);
}

const char *player_screen(const player *p) {
    return p->app->gui.top && p->app->gui.top->name ? p->app->gui.top->name : "";
}

menu_screen *player_menu(const player *p) {
    if (p->app->gui.top->type->draw != menu_screen_draw)
        fail_msg("the screen \"%s\" is no menu", player_screen(p));
    return (menu_screen *)p->app->gui.top;
}

const menu_row *player_row(const player *p, const char *label_text) {
    const menu *m = &player_menu(p)->menu;
    for (int32_t i = 0; i < m->count; i++)
        if (strcmp(m->rows[i].label, label_text) == 0)
            return &m->rows[i];
    fail_msg("the screen \"%s\" has no row \"%s\". %s", player_screen(p), label_text, m->body ? m->body : "");
    return NULL;
}

const world *player_world(const player *p) {
    assert_non_null(p->app->session.campaign);
    return session_world(&p->app->session);
}
