/* Opens the window and the devices, goes to the first screen, and puts everything away afterwards. */
#include "ui/ui.h"

#include "base/platform.h"
#include "ui/flow.h"
#include "ui/loop.h"
#include "ui/screens/screens.h"
#include "ui/session.h"
#include "ui/user_files.h"
#include "ui/workbench/workbench.h"

/* What the player should be told is left in `notes`. */
static void read_settings(app *a, report *notes) {
    user_path path;
    if (!user_file(&path, a->options->user_folder, notes, SETTINGS_FILE))
        return;
    settings_read(&a->settings, path.text, notes);
    a->settings_changed = platform_path_info(path.text, true).type == PATH_MISSING;
}

static bool open_devices(app *a) {
    const edition *e = a->game;
    window_options options = settings_window(&a->settings);
    a->window = window_open(a->memory, label_plain(e->shown->title).text, e->canvas.width, e->canvas.height, &options,
                            &a->problems);
    if (!a->window)
        return false;
    a->input = input_open(a->memory);
    a->audio = audio_open(a->memory, &a->problems);
    if (!a->input || !a->audio)
        return report_no_memory(&a->problems);
    app_apply_settings(a);
    app_set_edition(a, a->game);
    return true;
}

/* With --watch, a game that does not load still gets a window, in which to wait until it is mended. */
static bool open_and_watch(app *a) {
    watcher *w = watch_attach(a);
    if (!w || !inspector_attach(a)) /* in this order, errors are drawn over the inspector */
        return false;
    bool loaded = flow_load_game(a);
    if (!loaded)
        a->game = edition_blank(a->memory, &a->problems);
    if (!a->game || !open_devices(a))
        return false;
    if (loaded)
        flow_start(a);
    watch_begin(a, w);
    return true;
}

static void tell_of_broken_mods(app *a) {
    for (int32_t i = 0; i < a->mods.count; i++) {
        const shelved_mod *mod = &a->mods.mods[i];
        if (!mod_is_broken(mod))
            continue;
        app_notice(a, "A broken mod was left out. Mods tells why.");
        report_warning(a->log, (origin){mod->path, 0}, "this mod was left out: %s", report_first_error(&mod->faults));
    }
}

/* An empty folder shows where mods go. Nothing depends on it. */
static void make_mods_folder(const app *a) {
    report ignored = {.memory = a->memory};
    user_path folder;
    if (user_file(&folder, a->options->user_folder, &ignored, MODS_FOLDER))
        platform_make_folder(folder.text, &ignored);
    report_clear(&ignored);
}

bool app_open(app *a, const allocator *memory, const ui_options *options, report *log) {
    *a = (app){.memory = memory,
               .options = options,
               .log = log,
               .problems = {.memory = memory},
               .settings = settings_default(memory),
               .mods = {.pool = {.memory = memory}}};
    report notes = {.memory = memory};
    read_settings(a, &notes);
    bool opened = options->watch ? open_and_watch(a)
                                 : inspector_attach(a) && flow_load_game(a) && open_devices(a) && flow_start(a);
    if (opened) {
        a->fade_ns = 0; /* the first screen shows at once */
        make_mods_folder(a);
        tell_of_broken_mods(a);
        app_pass_on_problems(a);
    } else {
        a->settings_changed = false;
        app_fail(a);
    }
    a->problems = notes;
    if (opened && notes.errors > 0)
        app_show_problems(a, "About your settings");
    app_pass_on_problems(a);
    return opened;
}

bool app_close(app *a) {
    if (!flow_save_progress(a))
        app_fail(a);
    if (a->session && a->session->outcome != GAME_GOES_ON)
        high_scores_conclude(a);
    screen_clear(a);
    screen_settle(a);
    session_close(a);
    app_store_settings(a);
    for (overlay *o = a->overlays, *next; o; o = next) {
        next = o->next;
        if (o->close)
            o->close(a, o);
    }
    app_pass_on_problems(a);
    audio_close(a->audio);
    input_close(a->input);
    window_close(a->window);
    edition_free(a->game);
    mods_free(&a->mods);
    settings_free(&a->settings);
    return !a->failed;
}

bool ui_run(const allocator *memory, const ui_options *options, report *log) {
    app a;
    if (app_open(&a, memory, options, log)) {
        loop l = loop_start(&a);
        while (loop_turn(&l))
            continue;
    }
    return app_close(&a);
}
