/* A replay that plays itself over the title, until it ends or the player touches anything. */
#include "ui/screens/screens.h"

#include "files/vfs.h"
#include "game/replay.h"
#include "ui/look.h"
#include "ui/session.h"

static void leave(app *a) {
    screen_pop(a);
    app_fade_in(a);
}

static void enter(app *a, screen *s) {
    (void)s;
    session_resume(a);
}

static void take_input(app *a, screen *s, const ui_event *event) {
    (void)s;
    if (!event->moved)
        leave(a);
}

static void update(app *a, screen *s) {
    (void)s;
    bool going = true;
    for (int32_t due = session_ticks_due(a, 100); due > 0 && going; due--)
        going = session_world(a->session)->now.tick < play_length(session_play(a->session)) && session_step(a);
    app_pass_on_problems(a);
    if (!going)
        leave(a);
}

static void draw(app *a, screen *s) {
    (void)s;
    session_draw_taped_speech(a);
    look_footer(a->game, input_uses_pad(a->input) ? "Demo: press any button" : "Demo: press any key");
}

/* A dropped file may have put its own session in place of the demo's. */
static void close_demo(app *a, screen *s) {
    (void)s;
    if (a->session && a->session->mode == SESSION_DEMO)
        session_close(a);
}

static campaign *read_demo(app *a, const char *path) {
    const vfs *files = content_files(a->game->content);
    const vfs_file *file = vfs_find(files, path, NOWHERE, &a->problems);
    size_t size;
    char *bytes = file ? vfs_read(files, file, MAX_FILE_BYTES, &size, &a->problems) : NULL;
    play *p =
        bytes ? replay_decode(a->memory, a->game->content, bytes, size, file->display, NULL, PLAY_REWINDS, &a->problems)
              : NULL;
    mem_free(vfs_memory(files), bytes);
    /* A mod may have changed how it goes, and one that broke off half way would look like a fault. */
    if (p && play_seek(p, play_length(p), &a->problems) && play_seek(p, 0, &a->problems))
        return campaign_around(a->memory, a->game->content, p, PLAY_REWINDS, &a->problems);
    play_free(p);
    return NULL;
}

bool demo_open(app *a, const char *path) {
    static const screen_type type = {
        .enter = enter, .input = take_input, .update = update, .draw = draw, .close = close_demo};
    if (!session_open(a, read_demo(a, path), SESSION_DEMO)) {
        app_pass_on_problems(a);
        return false;
    }
    screen *s = screen_push(a, &type, sizeof *s);
    if (s) {
        s->name = "Demo";
        s->backdrop = session_draw;
    }
    app_fade_in(a);
    return true;
}
