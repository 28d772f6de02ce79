/* One frame: events go to the top screen, its commands are carried out, and it is drawn if anything asked for that. */
#include "ui/app.h"

#include "media/image_file.h"
#include "ui/flow.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

/* With no frames to draw, it still looks after the sound device, the watched files and `stop` this often. */
enum { IDLE_MS = 100 };

/* Carries out commands, and lets the screens that they open enter. False once the program is to end. */
static bool settle(app *a) {
    gui *g = &a->gui;
    do {
        while (g->posted.type != COMMAND_NONE && !g->quitting) {
            command posted = g->posted;
            g->posted.type = COMMAND_NONE;
            if (!a->options->defers || !a->options->defers(a->options->context, posted))
                flow_run(a, posted);
            gui_warn(g, &g->problems);
        }
        if (g->entered != g->top) /* as after each choice in a menu, since a page is closed without notice */
            app_store_settings(a);
    } while (gui_settle(g));
    return g->top && !g->quitting && !(a->options->stop && *a->options->stop);
}

static void draw_screens(app *a) {
    gui_draw(&a->gui);
    inspector_draw(&a->inspector, &a->session);
    watch_draw(&a->watcher);
}

/* ---- Events ---- */

static void take_screenshot(app *a) {
    gui *g = &a->gui;
    draw_screens(a); /* afresh, with no notice of the one before */
    renderer_end_frame(g->renderer);
    user_path path;
    if (profile_screenshot_path(&a->profile, &path, &g->problems) &&
        image_write_png(&g->renderer->canvas, path.text, &g->problems))
        gui_notice(g, "Saved the screenshot %s", strrchr(path.text, '/') + 1);
    else
        gui_notice(g, "No screenshot was saved: %s", report_first_error(&g->problems));
    gui_warn(g, &g->problems);
}

/* False if there is no room, or a replay is being watched. The press then opens the menu. */
static bool take_player(app *a) {
    int32_t player = a->session.mode == SESSION_WATCHED ? NONE : input_join_by_pad(a->gui.input);
    if (player == NONE)
        return false;
    gui_notice(&a->gui, "Player %d has joined", (int)player + 1);
    audio_play(a->gui.audio, "menu_select");
    return true;
}

/* The keys that work on every screen. One that works menus keeps that job, whatever else it is bound to, or the menus
 * could be made unusable. */
static bool take_global_key(app *a, const ui_event *event) {
    control pressed = event->keys.menu == MENU_NONE ? event->keys.pressed : CONTROL_COUNT;
    if (event->keys.wants_to_join)
        return take_player(a);
    if (pressed == CONTROL_SCREENSHOT) {
        take_screenshot(a);
    } else if (pressed == CONTROL_FULLSCREEN) {
        settings_adjust(&a->settings, OPTION_FULLSCREEN, 0);
        app_apply_settings(a);
        gui_refresh(&a->gui); /* the screen may be showing that option */
    } else {
        return inspector_input(&a->inspector, &a->session, event) || watch_input(&a->watcher, event);
    }
    return true;
}

static void deliver(app *a, const ui_event *event) {
    screen *top = a->gui.top;
    if (!a->preroll.game)
        flow_cancel_preroll(a); /* the title is not idle after all */
    gui_wake_at(&a->gui, a->gui.now_ns);
    if ((top->type->takes_all_keys || !take_global_key(a, event)) && top->type->input)
        top->type->input(top, event);
}

static void read_mouse(app *a, const SDL_Event *raw, ui_event *event) {
    if (raw->type == SDL_MOUSEMOTION || raw->type == SDL_MOUSEBUTTONDOWN) {
        bool is_motion = raw->type == SDL_MOUSEMOTION;
        /* A window that opens under a resting pointer is told of a motion of no length. */
        event->moved = is_motion && (raw->motion.xrel != 0 || raw->motion.yrel != 0);
        pixel_point at = is_motion ? window_to_canvas(a->window, raw->motion.x, raw->motion.y)
                                   : window_to_canvas(a->window, raw->button.x, raw->button.y);
        int32_t zoom = a->gui.renderer->page_zoom;
        a->mouse = (pixel_point){floor_div(at.x, zoom), floor_div(at.y, zoom)};
        event->clicked = !is_motion && raw->button.button == SDL_BUTTON_LEFT;
        if (!is_motion && raw->button.button == SDL_BUTTON_RIGHT)
            event->keys.menu = MENU_BACK;
        SDL_ShowCursor(SDL_ENABLE);
    } else if (raw->type == SDL_MOUSEWHEEL) {
        event->wheel = -sign_of(raw->wheel.y);
    } else if (event->keys.source.type != BINDING_NONE) {
        SDL_ShowCursor(SDL_DISABLE);
    }
    event->mouse = a->mouse;
}

static void note_focus(gui *g, const SDL_WindowEvent *change) {
    if (change->event != SDL_WINDOWEVENT_FOCUS_LOST && change->event != SDL_WINDOWEVENT_FOCUS_GAINED)
        return;
    g->unfocused = change->event == SDL_WINDOWEVENT_FOCUS_LOST;
    audio_set_paused(g->audio, g->unfocused);
    gui_wake_at(g, g->now_ns);
}

static void take_event(app *a, const SDL_Event *raw) {
    gui *g = &a->gui;
    ui_event event = {.raw = raw, .keys = input_handle(g->input, raw)};
    if (window_handle(a->window, raw) || raw->type == SDL_KEYUP || raw->type == SDL_JOYBUTTONUP)
        gui_wake_at(g, g->now_ns);
    if (event.keys.notice)
        gui_notice(g, "%s", event.keys.notice);
    read_mouse(a, raw, &event);
    event.opens_menu = event.keys.pressed == CONTROL_MENU ||
                       binding_equals(event.keys.source, (binding){BINDING_KEY, SDL_SCANCODE_ESCAPE});
    if (raw->type == SDL_QUIT) {
        gui_post(g, COMMAND_QUIT, 0);
    } else if (raw->type == SDL_WINDOWEVENT) {
        note_focus(g, &raw->window);
    } else if (raw->type == SDL_DROPFILE && a->game) {
        SDL_RaiseWindow(SDL_GetWindowFromID(raw->drop.windowID));
        snprintf(a->dropped.text, sizeof a->dropped.text, "%s", raw->drop.file);
        gui_post(g, COMMAND_OPEN_DROPPED, 0);
    }
    if (raw->type == SDL_DROPFILE || raw->type == SDL_DROPTEXT)
        SDL_free(raw->drop.file);
    if (event.keys.source.type != BINDING_NONE || event.keys.menu != MENU_NONE || event.keys.wants_pause ||
        event.moved || event.clicked || event.wheel || raw->type == SDL_TEXTINPUT || raw->type == SDL_KEYDOWN)
        deliver(a, &event);
}

static void take_events(app *a) {
    gui *g = &a->gui;
    for (SDL_Event raw; settle(a) && SDL_PollEvent(&raw);)
        take_event(a, &raw);
    menu_key again = input_pad_repeat(g->input, g->now_ns);
    if (again != MENU_NONE && settle(a))
        deliver(a, &(ui_event){&(SDL_Event){0}, {.pressed = CONTROL_COUNT, .menu = again}, .mouse = a->mouse});
}

/* ---- Frames ---- */

static void name_window(app *a) {
    const renderer *r = a->gui.renderer;
    const char *name = a->gui.top->name;
    char title[sizeof a->title];
    snprintf(title, sizeof title, "%s%s%s", label_in(r->language, r->presentation->title).text, name ? " - " : "",
             label_in(r->language, name ? name : "").text);
    if (strcmp(title, a->title) == 0)
        return;
    memcpy(a->title, title, sizeof title);
    window_set_title(a->window, title);
}

static void draw_frame(app *a) {
    gui *g = &a->gui;
    g->wake_ns = INT64_MAX;
    if (g->top->type->update)
        g->top->type->update(g->top);
    if (!settle(a))
        return;
    session_prepare(&a->session);
    draw_screens(a);
    gui_end_frame(g);
    if (!window_present(a->window, &g->renderer->canvas, &g->problems)) {
        gui_fail(g);
        g->quitting = true;
    }
    name_window(a);
    a->next_frame_ns = pacer_next_frame(&a->frame_pace, g->now_ns, window_refresh_rate(a->window));
}

static int64_t frame_due(const app *a) {
    return a->gui.wake_ns > a->next_frame_ns ? a->gui.wake_ns : a->next_frame_ns;
}

int64_t ui_frame(app *a, int64_t now_ns) {
    gui *g = &a->gui;
    g->now_ns = now_ns;
    take_events(a);
    gui_poll_audio(g);
    if (settle(a) && !a->preroll.play && watch_poll(&a->watcher))
        flow_reload(a);
    if (settle(a) && frame_due(a) <= now_ns)
        draw_frame(a);
    if (settle(a) && a->preroll.play)
        flow_preroll(a);
    if (!settle(a))
        return UI_QUIT;
    return frame_due(a) < now_ns + MILLISECONDS(IDLE_MS) ? frame_due(a) : now_ns + MILLISECONDS(IDLE_MS);
}
