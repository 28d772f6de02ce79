#include "support/player.h"

enum { PATIENCE_MS = 30000 };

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
    if (p->loop.a)
        player_stop(p);
    report_clear(&p->log);
    scratch_remove(&p->home);
    small_game_free(p->game);
    test_free(p);
}

void player_start(player *p) {
    report_clear(&p->log);
    if (!app_open(&p->app, test_memory_init(&p->memory, 0), &p->options, &p->log))
        fail_msg("%s", report_first_error(&p->log));
    p->loop = loop_start(&p->app);
    assert_true(loop_turn(&p->loop));
}

bool player_stop(player *p) {
    p->loop.a = NULL;
    bool well = app_close(&p->app);
    assert_int_equal(p->memory.live, 0);
    return well;
}

void player_send(player *p, SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    do
        app_wake_at(&p->app, 0);
    while (loop_turn(&p->loop) && SDL_HasEvent(event.type));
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
    while ((across ? window_to_canvas(p->app.window, n, 0).x : window_to_canvas(p->app.window, 0, n).y) < wanted)
        n++;
    return n;
}

void player_click(player *p, int32_t x, int32_t y) {
    int32_t zoom = p->app.game->page_zoom;
    player_send(p, (SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = window_place(p, x * zoom, true),
                                          .y = window_place(p, y * zoom, false)}});
}

void player_drop(player *p, const char *path) {
    SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(path); /* the loop frees it */
    assert_int_equal(SDL_PushEvent(&event), 1);
    loop_turn(&p->loop);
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
    if (!loop_turn(&p->loop) || SDL_GetTicks() - since_ms > PATIENCE_MS)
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
    return p->app.top && p->app.top->name ? p->app.top->name : "";
}

menu_screen *player_menu(const player *p) {
    if (p->app.top->type->draw != menu_screen_draw)
        fail_msg("the screen \"%s\" is no menu", player_screen(p));
    return (menu_screen *)p->app.top;
}

const menu_row *player_row(const player *p, const char *label_text) {
    const menu *m = &player_menu(p)->menu;
    for (int32_t i = 0; i < m->count; i++)
        if (strcmp(m->rows[i].label, label_text) == 0)
            return &m->rows[i];
    fail_msg("the screen \"%s\" has no row \"%s\". %s", player_screen(p), label_text, m->body ? m->body : "");
    return NULL;
}

world *player_world(const player *p) {
    assert_non_null(p->app.session);
    return session_world(p->app.session);
}
