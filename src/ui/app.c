/* Opens the window and the devices, goes to the first screen, and puts everything away afterwards. */
#include "ui/app.h"

#include "ui/flow.h"
#include "ui/gui/dialog.h"

#include <SDL_keyboard.h>

static bool can_be_drawn(void *context, content *game, report *log) {
    renderer *r = renderer_create(((gui *)context)->memory, game, log);
    renderer_free(r);
    return r != NULL;
}

static bool open_devices(app *a, const renderer *r) {
    gui *g = &a->gui;
    window_options options = settings_window(&a->settings);
    a->window = window_open(g->memory, label_plain(r->presentation->title).text, r->canvas.width, r->canvas.height,
                            &options, &g->problems);
    if (!a->window)
        return false;
    g->input = input_open(g->memory);
    g->audio = audio_open(g->memory, &g->problems);
    if (!g->input || !g->audio)
        return report_no_memory(&g->problems);
    SDL_StopTextInput(); /* or an input method would take the game's keys */
    app_apply_settings(a);
    input_seat_players(g->input, a->options->players);
    return true;
}

/* The first game gives the window its size, so that is when it opens. */
bool app_set_game(app *a, content *fresh) {
    gui *g = &a->gui;
    renderer *r = g->renderer;
    if (!r || r->content != fresh)
        r = renderer_create(g->memory, fresh, &g->problems);
    if (!r || !(a->window || open_devices(a, r))) {
        renderer_free(r);
        if (fresh != a->game)
            content_free(fresh);
        return false;
    }
    gui_set_renderer(g, r);
    if (r->icon)
        window_set_icon(a->window, r->icon);
    if (fresh != a->game)
        content_free(a->game);
    a->game = fresh;
    return true;
}

void app_apply_settings(app *a) {
    window_options options = settings_window(&a->settings);
    window_set_options(a->window, &options);
    audio_set_volumes(a->gui.audio, a->settings.of[OPTION_EFFECTS], a->settings.of[OPTION_MUSIC]);
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        input_set_bindings(a->gui.input, i, &a->settings.bindings[i]);
}

void app_store_settings(app *a) {
    report problems = {.memory = a->gui.memory};
    if (!settings_store(&a->settings, &a->profile, &problems))
        gui_notice(&a->gui, "The settings were not saved: %s", report_first_error(&problems));
    gui_warn(&a->gui, &problems);
}

static void tell_of_broken_mods(app *a) {
    int32_t told = 0;
    for (const installed_mod *mod = a->mods.mods; mod && mod < a->mods.mods + a->mods.count; mod++) {
        if (!installed_mod_is_broken(mod))
            continue;
        if (told++ == 0)
            gui_notice(&a->gui, "A broken mod was left out. Mods tells why.");
        report_warning(a->gui.log, (origin){mod->path, 0}, "this mod was left out: %s",
                       report_first_error(&mod->faults));
    }
}

/* With --watch, a game that does not load still gets a window, in which to wait until it is mended. */
static bool start(app *a) {
    gui *g = &a->gui;
    bool watches = a->options->watch;
    if (!font_init_builtin(&a->inspector.font, g->memory) ||
        (watches && !watch_init(&a->watcher, a->options, &a->mods, &a->session)))
        return report_no_memory(&g->problems);
    content *game = mod_list_load(&a->mods, &g->problems);
    if (!(game || watches) || !app_set_game(a, game))
        return false;
    if (game && a->options->language && !gui_has_language(g, a->options->language))
        return false;
    bool started = game && flow_start(a);
    if (watches)
        watch_begin(&a->watcher, started);
    return started || watches;
}

app *ui_open(const allocator *memory, const ui_options *options, int64_t now_ns, report *log) {
    app *a = report_if_null(log, mem_alloc(memory, 1, sizeof *a));
    if (!a)
        return NULL;
    gui *g = &a->gui;
    *g = (gui){.memory = memory, .now_ns = now_ns, .problems = {.memory = memory}, .log = log};
    a->options = options;
    a->frame_pace = pacer_start(now_ns);
    a->mouse = (pixel_point){-1, -1};
    a->profile = (profile){.memory = memory, .root = options->user_folder};
    a->settings = settings_initial();
    g->languages.pool.memory = memory;
    g->wanted_language = a->settings.language;
    a->mods = (mod_list){&a->profile, options->content, can_be_drawn, g, .pool = {.memory = memory}};
    a->session = (session){g, &a->settings, {&a->profile, options->ghost}};

    report notes = {.memory = memory};
    bool settings_are_good = settings_load(&a->settings, &a->profile, &notes);
    if (options->language)
        settings_borrow_language(&a->settings, options->language);
    if (!start(a)) {
        gui_fail(g);
        gui_warn(g, &notes);
        ui_close(a);
        return NULL;
    }
    g->fade_left_ns = 0; /* the first screen shows at once */
    tell_of_broken_mods(a);
    gui_warn(g, &g->problems);
    g->problems = notes;
    if (!settings_are_good)
        dialog_open(g, (dialog){.heading = "About your settings"});
    gui_warn(g, &g->problems);
    return a;
}

bool ui_close(app *a) {
    gui *g = &a->gui;
    flow_end(a);
    gui_clear(g);
    gui_settle(g);
    app_store_settings(a);
    watch_close(&a->watcher);
    gui_warn(g, &g->problems);
    font_free(&a->inspector.font);
    languages_free(&g->languages);
    audio_close(g->audio);
    input_close(g->input);
    window_close(a->window);
    renderer_free(g->renderer);
    content_free(a->game);
    mod_list_free(&a->mods);
    bool succeeded = !g->failed;
    mem_free(g->memory, a);
    return succeeded;
}
