/* Watching a replay: pause, single steps, speeds and seeking. */
#include "ui/screens/screens.h"

#include "base/platform.h"
#include "ui/gui/dialog.h"
#include "ui/labels.h"
#include "ui/view/widgets.h"

#include <SDL_events.h>

enum { JUMP_TICKS = 5 * TICKS_PER_SECOND, BAR_HEIGHT = 5, SLOWEST = -2, FASTEST = 4 };

typedef struct {
    session_screen base;
    int32_t doublings; /* of the speed */
    int32_t goal;      /* the tick that a seek is on its way to, or NONE */
} viewer_screen;

static int32_t length_of(const session *s) {
    return play_length(session_play(s));
}

static void stop_on_failure(viewer_screen *v) {
    gui *g = gui_of(v);
    dialog_open(g, (dialog){.heading = "The replay cannot go on"});
    v->base.session->paused = true;
    v->goal = NONE;
    gui_fail(g);
}

static void seek_by(viewer_screen *v, int32_t ticks) {
    const session *s = v->base.session;
    v->goal = clamp((v->goal == NONE ? session_tick(s) : v->goal) + ticks, 0, length_of(s));
}

static bool go_toward_goal(viewer_screen *v, session *s) {
    session_stop_clock(s);
    gui_wake_at(s->gui, s->gui->now_ns);
    for (int64_t end = platform_clock_ns() + MILLISECONDS(SEEK_SHARE_MS);
         v->goal != NONE && platform_clock_ns() < end;) {
        int32_t before = session_tick(s);
        if (!session_seek(s, min_of(v->goal - before, SEEK_SLICE_TICKS)))
            return false;
        if (session_tick(s) == v->goal || session_tick(s) == before)
            v->goal = NONE;
    }
    return true;
}

static void toggle_pause(viewer_screen *v, session *s) {
    s->paused = !s->paused;
    if (!s->paused && session_tick(s) == length_of(s))
        v->goal = 0;
}

/* The strip that holds the bar, the state and the hints. */
static pixel_rect strip_of(const renderer *r) {
    int32_t height = 2 * widget_row_height(r) + BAR_HEIGHT + WIDGET_GAP;
    return (pixel_rect){0, r->page->height - height, r->page->width, height};
}

static void use_mouse(viewer_screen *v, session *s, const ui_event *event) {
    pixel_rect strip = strip_of(s->gui->renderer);
    bool drags = event->moved && (event->raw->motion.state & SDL_BUTTON_LMASK);
    int32_t width = strip.width - 2 * WIDGET_MARGIN;
    if ((event->clicked || drags) && event->mouse.y >= strip.y)
        v->goal = scale(length_of(s), clamp(event->mouse.x - WIDGET_MARGIN, 0, width), width);
    else if (event->clicked)
        toggle_pause(v, s);
}

static void take_input(void *self, const ui_event *event) {
    viewer_screen *v = self;
    session *s = v->base.session;
    menu_key key = event->keys.menu;
    if (event->opens_menu || key == MENU_BACK)
        gui_post(s->gui, COMMAND_SHOW_PAUSE, 0);
    else if (event->keys.wants_pause)
        s->paused = true;
    else if (key == MENU_ACCEPT)
        toggle_pause(v, s);
    else if (key == MENU_LEFT)
        seek_by(v, s->paused ? -1 : -JUMP_TICKS);
    else if (key == MENU_RIGHT && (!s->paused || v->goal != NONE))
        seek_by(v, s->paused ? 1 : JUMP_TICKS);
    else if (key == MENU_RIGHT && !session_step(s))
        stop_on_failure(v);
    else if (key == MENU_UP || key == MENU_DOWN)
        v->doublings = clamp(v->doublings + (key == MENU_UP ? 1 : -1), SLOWEST, FASTEST);
    else if (binding_equals(event->keys.source, (binding){BINDING_KEY, SDL_SCANCODE_HOME}))
        v->goal = 0;
    else if (binding_equals(event->keys.source, (binding){BINDING_KEY, SDL_SCANCODE_END}))
        v->goal = length_of(s);
    else
        use_mouse(v, s, event);
}

static void enter(void *self) {
    session_resume(((session_screen *)self)->session);
}

/* Fast forward takes several ticks for each one of the clock's, and only the last is heard. */
static void update(void *self) {
    viewer_screen *v = self;
    session *s = v->base.session;
    bool rewinds = input_held(s->gui->input, CONTROL_REWIND), going = v->goal == NONE || go_toward_goal(v, s);
    int32_t stride = 1 << max_of(v->doublings, 0), due = session_ticks_due(s, 100 >> max_of(-v->doublings, 0));
    for (; due > 0 && going; due--) {
        if (rewinds || stride > 1)
            going = session_seek(s, rewinds ? -stride : stride - 1);
        if (!rewinds && going)
            going = session_step(s);
    }
    session_play_music(s);
    bool ended = session_tick(s) == length_of(s);
    s->paused |= !rewinds && ended;
    if (rewinds || stride > 1 || s->paused)
        s->blend = BLEND_NOW;
    v->base.screen.name = !s->paused ? "Replay" : ended ? "Replay ended" : "Replay paused";
    if (!going)
        stop_on_failure(v);
}

static void draw_state(const viewer_screen *v, const session *s, pixel_rect line) {
    static const char *const speeds[] = {"1/4 speed", "1/2 speed", "Playing", "2x", "4x", "8x", "16x"};
    const renderer *r = s->gui->renderer;
    int32_t tick = session_tick(s);
    play_assists had = play_assists_had(session_play(s));
    const char *state = tick == length_of(s) ? "Ended" : s->paused ? "Paused" : speeds[v->doublings - SLOWEST];
    line.width -= WIDGET_GAP + widget_phrase(r, INK_BRIGHT, ALIGN_RIGHT, line, "Tick %d   %s / %s", (int)tick,
                                             label_time(tick).text, label_time(length_of(s)).text);
    widget_phrase(r, INK_ACCENT, ALIGN_LEFT, line,
                  had.speed_percent < 100 || had.unlimited_lives || had.invincible ? "%s (played with assists)" : "%s",
                  state);
}

static void draw(void *self) {
    session *s = ((session_screen *)self)->session;
    const renderer *r = s->gui->renderer;
    session_draw_taped_speech(s);
    pixel_rect strip = strip_of(r);
    strip.height -= widget_row_height(r);
    draw_fill(r->page, strip, FILL_STRIP);
    pixel_rect bar = {WIDGET_MARGIN, strip.y + WIDGET_GAP - 1, strip.width - 2 * WIDGET_MARGIN, BAR_HEIGHT};
    widget_gauge(r->page, bar, session_tick(s), length_of(s), INK_ACCENT);

    draw_state(self, s, (pixel_rect){bar.x, bar.y + bar.height + 1, bar.width});
    const char *hints = s->paused ? "{jump}: play   ←→: step   ↑↓: speed   {menu}: menu"
                                  : "{jump}: pause   ←→: seek   ↑↓: speed   {menu}: menu";
    widget_footer(r, label_prompt(NULL, s->gui->input, hints).text);
}

void viewer_open(session *s) {
    static const screen_type type = {.enter = enter, .input = take_input, .update = update, .draw = draw};
    GUI_PUSH(s->gui, &type, viewer_screen, {{.backdrop = session_draw}, s}, .goal = NONE);
}
