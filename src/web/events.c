/* Turns what happens on the page into SDL's events, which the program takes as it does on the desktop. */
#include "web/web.h"

#include <SDL.h>

void web_set_focus(web *w, bool focused) {
    (void)w;
    Uint8 change = focused ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST;
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = change}});
}

void web_redraw(web *w) {
    gui_wake_at(&w->app->gui, w->app->gui.now_ns);
}

void web_note_fullscreen(web *w, bool on) {
    if (w->app->settings.of[OPTION_FULLSCREEN] == on)
        return;
    settings_adjust(&w->app->settings, OPTION_FULLSCREEN, 0);
    app_apply_settings(w->app);
    gui_refresh(&w->app->gui); /* the screen may be showing that option */
}

void web_drop(web *w, const char *path) {
    (void)w;
    char *copy;
    if (SDL_asprintf(&copy, "%s", path) >= 0 && SDL_PushEvent(&(SDL_Event){.drop = {SDL_DROPFILE, .file = copy}}) <= 0)
        SDL_free(copy);
}

bool web_uses_key(const web *w, const char *key) {
    const screen *top = w->app->gui.top;
    return input_key_is_bound(w->app->gui.input, binding_parse(key)) || (top && top->type->takes_all_keys) ||
           (w->app->inspector.open && SDL_strcmp(key, "key:tab") == 0);
}

/* A virtual pad's own buttons are polled, which would miss a quick tap. So it only lends its id to events. */
void web_touch(web *w, const char *button, bool down) {
    if (!w->has_touch_pad) {
        int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 0, SDL_CONTROLLER_BUTTON_MAX, 0);
        w->has_touch_pad = index >= 0;
        w->touch_pad = SDL_JoystickGetDeviceInstanceID(index);
        input_set_touch_pad(w->app->gui.input, w->touch_pad);
    }
    SDL_PushEvent(&(SDL_Event){.cbutton = {down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                                           .which = w->touch_pad, .button = (Uint8)binding_parse(button).code}});
}

const char *web_touch_label(const web *w, const char *button) {
    control worked = bindings_find(input_bindings(w->app->gui.input, 0), binding_parse(button));
    return worked == CONTROL_COUNT ? "" : control_names[worked];
}
