#include "ui/loop.h"

#include "base/platform.h"
#include "media/image_file.h"
#include "ui/flow.h"
#include "ui/look.h"
#include "ui/user_files.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

enum { FADE_MS = 200, LONGEST_SLEEP_MS = 100, SHORT_SLEEP_MS = 20 };

static void take_screenshot(app *a) {
    user_path path;
    label game = label_file_name(a->game->shown->title);
    bool named;
    int number = 0;
    do
        named = user_file(&path, a->options->user_folder, &a->problems, SCREENSHOTS_FOLDER "/%s-%03d.png", game.text,
                          ++number);
    while (named && platform_path_info(path.text, false).type != PATH_MISSING);
    if (named && user_file_prepare(&path, &a->problems) && image_write_png(&a->game->canvas, path.text, &a->problems))
        app_notice(a, "Saved " SCREENSHOTS_FOLDER "%s", strrchr(path.text, '/'));
    else
        app_notice(a, "No screenshot was saved: %s", report_first_error(&a->problems));
    app_pass_on_problems(a);
}

static void draw_screens(app *a) {
    edition_begin_frame(a->game);
    screen *ground = a->top;
    while (ground && !ground->backdrop)
        ground = ground->below;
    if (ground)
        ground->backdrop(a, ground);
    a->top->type->draw(a, a->top);
    for (overlay *o = a->overlays; o; o = o->next)
        if (o->draw)
            o->draw(a, o);
}

/* The keys that work on every screen. */
static bool take_global_key(app *a, control pressed) {
    if (pressed == CONTROL_SCREENSHOT) {
        draw_screens(a); /* afresh, with no notice of the one before */
        edition_end_frame(a->game);
        take_screenshot(a);
    } else if (pressed == CONTROL_FULLSCREEN) {
        settings_adjust(&a->settings, OPTION_FULLSCREEN, 0);
        app_change_settings(a);
        screen_enter_again(a); /* the screen may be showing that option */
    }
    return pressed == CONTROL_SCREENSHOT || pressed == CONTROL_FULLSCREEN;
}

static void deliver(app *a, const ui_event *event) {
    app_wake_at(a, a->now_ns);
    /* A key that works menus keeps that job, whatever else it is bound to, or the menus could be made unusable. */
    if (!a->top->type->takes_all_keys) {
        if (event->keys.menu == MENU_NONE && take_global_key(a, event->keys.pressed))
            return;
        for (overlay *o = a->overlays; o; o = o->next)
            if (o->input && o->input(a, o, event))
                return;
    }
    if (a->top->type->input)
        a->top->type->input(a, a->top, event);
}

static void read_mouse(loop *l, const SDL_Event *raw, ui_event *event) {
    if (raw->type == SDL_MOUSEMOTION || raw->type == SDL_MOUSEBUTTONDOWN) {
        bool is_motion = raw->type == SDL_MOUSEMOTION;
        /* A window that opens under a resting pointer is told of a motion of no length. */
        event->moved = is_motion && (raw->motion.xrel != 0 || raw->motion.yrel != 0);
        pixel_point at = is_motion ? window_to_canvas(l->a->window, raw->motion.x, raw->motion.y)
                                   : window_to_canvas(l->a->window, raw->button.x, raw->button.y);
        l->mouse = (pixel_point){floor_div(at.x, l->a->game->page_zoom), floor_div(at.y, l->a->game->page_zoom)};
        event->clicked = !is_motion && raw->button.button == SDL_BUTTON_LEFT;
        if (!is_motion && raw->button.button == SDL_BUTTON_RIGHT)
            event->keys.menu = MENU_BACK;
        SDL_ShowCursor(SDL_ENABLE);
    } else if (raw->type == SDL_MOUSEWHEEL) {
        event->wheel = -sign_of(raw->wheel.y);
    } else if (event->keys.source.type != BINDING_NONE) {
        SDL_ShowCursor(SDL_DISABLE);
    }
    event->mouse = l->mouse;
}

static void note_focus(app *a, const SDL_WindowEvent *change) {
    if (change->event != SDL_WINDOWEVENT_FOCUS_LOST && change->event != SDL_WINDOWEVENT_FOCUS_GAINED)
        return;
    a->unfocused = change->event == SDL_WINDOWEVENT_FOCUS_LOST;
    audio_set_paused(a->audio, a->unfocused);
    app_wake_at(a, a->now_ns);
}

static void take_event(loop *l, const SDL_Event *raw) {
    app *a = l->a;
    ui_event event = {.raw = raw, .keys = input_handle(a->input, raw)};
    if (window_handle(a->window, raw) || raw->type == SDL_KEYUP || raw->type == SDL_CONTROLLERBUTTONUP)
        app_wake_at(a, a->now_ns);
    read_mouse(l, raw, &event);
    event.opens_menu = event.keys.pressed == CONTROL_MENU ||
                       binding_equals(event.keys.source, (binding){BINDING_KEY, SDL_SCANCODE_ESCAPE});
    if (raw->type == SDL_QUIT) {
        a->quitting = true;
    } else if (raw->type == SDL_WINDOWEVENT) {
        note_focus(a, &raw->window);
    } else if (raw->type == SDL_DROPFILE && a->game->content) {
        SDL_RaiseWindow(SDL_GetWindowFromID(raw->drop.windowID));
        flow_open_file(a, raw->drop.file);
    }
    if (raw->type == SDL_DROPFILE || raw->type == SDL_DROPTEXT)
        SDL_free(raw->drop.file);
    if (event.keys.source.type != BINDING_NONE || event.keys.menu != MENU_NONE || event.keys.wants_pause ||
        event.moved || event.clicked || event.wheel || raw->type == SDL_TEXTINPUT || raw->type == SDL_KEYDOWN)
        deliver(a, &event);
}

static bool running(app *a) {
    screen_settle(a);
    return a->top && !a->quitting && !(a->options->stop && *a->options->stop);
}

static void take_events(loop *l) {
    app *a = l->a;
    for (SDL_Event raw; running(a) && SDL_PollEvent(&raw);)
        take_event(l, &raw);
    menu_key again = input_pad_repeat(a->input, a->now_ns);
    if (again != MENU_NONE && running(a))
        deliver(a, &(ui_event){
                       .raw = &(SDL_Event){0}, .keys = {.pressed = CONTROL_COUNT, .menu = again}, .mouse = l->mouse});
    for (overlay *o = a->overlays; o && running(a); o = o->next)
        if (o->poll)
            o->poll(a, o);
}

static void name_window(loop *l) {
    const app *a = l->a;
    char title[sizeof l->title];
    snprintf(title, sizeof title, "%s%s%s", label_plain(a->game->shown->title).text, a->top->name ? " - " : "",
             label_plain(a->top->name ? a->top->name : "").text);
    if (strcmp(title, l->title) == 0)
        return;
    memcpy(l->title, title, sizeof title);
    window_set_title(a->window, title);
}

static void draw_frame(app *a) {
    draw_screens(a);
    if (a->now_ns < a->notice_until_ns) {
        look_notice(a->game, a->notice);
        app_wake_at(a, a->notice_until_ns);
    }
    edition_end_frame(a->game);
    int64_t fade_left = a->fade_ns + MILLISECONDS(FADE_MS) - platform_clock_ns();
    if (fade_left > 0) {
        draw_dim(&a->game->canvas, scale(255, fade_left, MILLISECONDS(FADE_MS)));
        app_wake_at(a, a->now_ns);
    }
}

static void run_frame(loop *l) {
    app *a = l->a;
    a->wake_ns = INT64_MAX;
    if (a->top->type->update)
        a->top->type->update(a, a->top);
    if (!running(a))
        return;
    draw_frame(a);
    if (!window_present(a->window, &a->game->canvas, &a->problems)) {
        app_fail(a);
        a->quitting = true;
    }
    l->frames++;
    name_window(l);
    pacer_rest(&l->pace, window_refresh_rate(a->window));
}

/* With a pad plugged in, SDL's own wait wakes a thousand times a second, so it is not used then. */
static void sleep_until_needed(const app *a, bool music_waits) {
    int64_t wait_ms = a->wake_ns == INT64_MAX ? LONGEST_SLEEP_MS : (a->wake_ns - a->now_ns) / MILLISECONDS(1) + 1;
    if (SDL_WasInit(SDL_INIT_JOYSTICK) && SDL_NumJoysticks() > 0)
        SDL_Delay(SHORT_SLEEP_MS);
    else
        SDL_WaitEventTimeout(NULL, music_waits                  ? SHORT_SLEEP_MS
                                   : wait_ms < LONGEST_SLEEP_MS ? (int)wait_ms
                                                                : LONGEST_SLEEP_MS);
}

loop loop_start(app *a) {
    SDL_StopTextInput(); /* or an input method would take the game's keys */
    return (loop){.a = a, .pace = pacer_start(platform_clock_ns()), .mouse = {-1, -1}};
}

bool loop_turn(loop *l) {
    app *a = l->a;
    a->now_ns = platform_clock_ns();
    take_events(l);
    bool music_waits = audio_update(a->audio);
    if (!running(a))
        return false;
    if (a->wake_ns <= a->now_ns)
        run_frame(l);
    else
        sleep_until_needed(a, music_waits);
    return true;
}
