/* Watching a replay: pause, single steps, speeds and seeking. */
#include "ui/screens/screens.h"

#include "ui/look.h"
#include "ui/session.h"

#include <SDL_events.h>
#include <stdio.h>

enum { JUMP_TICKS = 5 * TICKS_PER_SECOND, BAR_HEIGHT = 5, SLOWEST = -2, FASTEST = 4 };

typedef struct {
    screen base;
    int32_t doublings; /* of the speed */
} viewer_screen;

static int32_t tick_of(const app *a) {
    return session_world(a->session)->now.tick;
}

static int32_t length_of(const app *a) {
    return play_length(session_play(a->session));
}

static void stop_on_failure(app *a) {
    char *text = app_problem_text(a, &a->problems);
    dialog_open(a, (dialog){.heading = "The replay cannot go on", .text = text ? text : ""});
    mem_free(a->memory, text);
    a->session->held = true;
    app_fail(a);
}

static void seek(app *a, int32_t ticks) {
    if (!session_seek(a, ticks))
        stop_on_failure(a);
    session_resume_clock(a);
}

static void step_forward(app *a) {
    if (tick_of(a) < length_of(a) && !session_step(a))
        stop_on_failure(a);
}

static void toggle_pause(app *a) {
    a->session->held = !a->session->held;
    seek(a, !a->session->held && tick_of(a) == length_of(a) ? -length_of(a) : 0);
}

/* The strip that holds the bar, the state and the hints. */
static pixel_rect strip_of(const edition *e) {
    int32_t height = 2 * look_row_height(e) + BAR_HEIGHT + LOOK_GAP;
    return (pixel_rect){0, e->page->height - height, e->page->width, height};
}

static void use_mouse(app *a, const ui_event *event) {
    pixel_rect strip = strip_of(a->game);
    bool drags = event->moved && (event->raw->motion.state & SDL_BUTTON_LMASK);
    int32_t width = strip.width - 2 * LOOK_MARGIN;
    if ((event->clicked || drags) && event->mouse.y >= strip.y)
        seek(a, scale(length_of(a), clamp(event->mouse.x - LOOK_MARGIN, 0, width), width) - tick_of(a));
    else if (event->clicked)
        toggle_pause(a);
}

static void take_input(app *a, screen *base, const ui_event *event) {
    viewer_screen *s = (viewer_screen *)base;
    bool held = a->session->held;
    if (event->opens_menu || event->keys.menu == MENU_BACK)
        pause_open(a);
    else if (event->keys.wants_pause)
        a->session->held = true;
    else if (event->keys.menu == MENU_ACCEPT)
        toggle_pause(a);
    else if (event->keys.menu == MENU_LEFT)
        seek(a, held ? -1 : -JUMP_TICKS);
    else if (event->keys.menu == MENU_RIGHT && held)
        step_forward(a);
    else if (event->keys.menu == MENU_RIGHT)
        seek(a, JUMP_TICKS);
    else if (event->keys.menu == MENU_UP || event->keys.menu == MENU_DOWN)
        s->doublings = clamp(s->doublings + (event->keys.menu == MENU_UP ? 1 : -1), SLOWEST, FASTEST);
    else if (binding_equals(event->keys.source, (binding){BINDING_KEY, SDL_SCANCODE_HOME}))
        seek(a, -length_of(a));
    else if (binding_equals(event->keys.source, (binding){BINDING_KEY, SDL_SCANCODE_END}))
        seek(a, length_of(a));
    else
        use_mouse(a, event);
}

static void enter(app *a, screen *base) {
    (void)base;
    session_resume(a);
    app_music(a, play_level(session_play(a->session))->info->music);
}

/* Fast forward takes several ticks for each one of the clock's, and only the last is heard. */
static void update(app *a, screen *base) {
    const viewer_screen *s = (viewer_screen *)base;
    int32_t stride = 1 << max_of(s->doublings, 0), due = session_ticks_due(a, 100 >> max_of(-s->doublings, 0));
    bool rewinds = input_held(a->input, CONTROL_REWIND), going = true;
    for (; due > 0 && going; due--) {
        if (rewinds || stride > 1)
            going = session_seek(a, rewinds ? -stride : stride - 1);
        if (!rewinds && going && tick_of(a) < length_of(a))
            going = session_step(a);
    }
    a->session->held |= !rewinds && tick_of(a) == length_of(a);
    if (rewinds || stride > 1 || a->session->held)
        a->session->blend = BLEND_NOW;
    base->name = !a->session->held ? "Replay" : tick_of(a) == length_of(a) ? "Replay ended" : "Replay paused";
    if (!going)
        stop_on_failure(a);
}

static label describe_state(const app *a, const viewer_screen *s) {
    static const char *const speeds[] = {"1/4 speed", "1/2 speed", "Playing", "2x", "4x", "8x", "16x"};
    play_assists had = play_assists_had(session_play(a->session));
    const char *state = tick_of(a) == length_of(a) ? "Ended"
                        : a->session->held         ? "Paused"
                                                   : speeds[s->doublings - SLOWEST];
    label text;
    snprintf(text.text, sizeof text.text, "%s%s", state,
             had.speed_percent < 100 || had.unlimited_lives ? " (played with assists)" : "");
    return text;
}

static void draw(app *a, screen *base) {
    const edition *e = a->game;
    session_draw_taped_speech(a);
    pixel_rect strip = strip_of(e);
    strip.height -= look_row_height(e);
    draw_fill(e->page, strip, FILL_STRIP);
    pixel_rect bar = {LOOK_MARGIN, strip.y + LOOK_GAP - 1, strip.width - 2 * LOOK_MARGIN, BAR_HEIGHT};
    look_gauge(e->page, bar, tick_of(a), length_of(a), INK_ACCENT);

    char text[PROMPT_SIZE];
    text_style style = look_text(e, INK_BRIGHT, ALIGN_RIGHT);
    snprintf(text, sizeof text, "Tick %d   %s / %s", (int)tick_of(a), label_time(tick_of(a)).text,
             label_time(length_of(a)).text);
    int32_t y = bar.y + bar.height + 1, used = text_draw(e->page, &style, bar.x + bar.width, y, text);
    style = look_text(e, INK_ACCENT, ALIGN_LEFT);
    text_draw_fitted(e->page, &style, bar.x, y, bar.width - used - LOOK_GAP,
                     describe_state(a, (viewer_screen *)base).text);
    look_footer(e, label_prompts(a->input,
                                 a->session->held ? "{jump}: play    " TEXT_LEFT TEXT_RIGHT
                                                    ": step    " TEXT_UP TEXT_DOWN ": speed    {menu}: menu"
                                                  : "{jump}: pause    " TEXT_LEFT TEXT_RIGHT
                                                    ": seek    " TEXT_UP TEXT_DOWN ": speed    {menu}: menu",
                                 text));
}

void viewer_open(app *a) {
    static const screen_type type = {.enter = enter, .input = take_input, .update = update, .draw = draw};
    screen *s = screen_push(a, &type, sizeof(viewer_screen));
    if (s)
        s->backdrop = session_draw;
}
