#include "ui/workbench/watch.h"

#include "base/hash.h"
#include "files/vfs.h"
#include "map/map.h"
#include "ui/labels.h"
#include "ui/view/widgets.h"

#include <SDL_scancode.h>

enum {
    POLL_MS = 80,
    MAP_READ_MS = 200,
    QUIET_MS = 40, /* for which the files must stay as they are, since a save is often several writes */
};

#define FILL_FAULT UINT32_C(0xF0501420)
#define FILL_FINDING UINT32_C(0xE814101F)
#define NEXT_FINDING ((binding){BINDING_KEY, SDL_SCANCODE_F4})

/* ---- The files ---- */

/* Gives the list's own copy of the path. NULL if memory ran out, and the next gathering then tries again. */
static const char *add(watcher *w, const char *path) {
    int32_t at = SCAN_NAMED(w->paths, w->count, path);
    if (at != NONE)
        return w->paths[at].path;
    struct watched_path added = {arena_copy_text(&w->pool, path), vfs_fingerprint(&path, 1)};
    return added.path && MEM_APPEND(w->pool.memory, w->paths, w->count, w->capacity, added) ? added.path : NULL;
}

static void add_own_files(watcher *w, const tilemap *map) {
    for (size_t i = 0; i < map->files.count; i++)
        if (map->files.files[i]->source == SOURCE_OWN)
            add(w, map->files.files[i]->path);
}

/* Adds the game, its mods, and the map that was named by its path, with the files that it uses. */
static void gather_files(watcher *w) {
    const content_options *base = w->options->content;
    add(w, base->game);
    for (int32_t i = 0; i < base->mod_count; i++)
        add(w, base->mods[i]);
    for (int32_t i = 0; i < w->mods->count; i++)
        if (w->mods->mods[i].on)
            add(w, w->mods->mods[i].path);
    if (w->mods->dropped)
        add(w, w->mods->dropped);
    if (w->options->level && strchr(w->options->level, '.'))
        add(w, w->options->level);
    if (w->session->campaign)
        add_own_files(w, play_level(session_play(w->session))->map);
}

/* NULL while it has never loaded. */
static content *game_of(const watcher *w) {
    content *drawn = w->gui->renderer->content;
    return drawn ? content_today(drawn) : NULL;
}

/* Returns a hash of its errors. Once it has none, its files are watched like any others. */
static uint64_t read_map(watcher *w) {
    report problems = {.memory = w->pool.memory};
    content_level *loaded = content_load_map(game_of(w), w->unread_map, &problems);
    uint64_t errors = HASH_START;
    for (size_t i = 0; i < report_count(&problems); i++)
        errors = hash_text(errors, report_text(&problems, i));
    if (loaded) {
        add_own_files(w, loaded->map);
        w->unread_map = NULL;
    }
    w->map_read_ns = w->gui->now_ns;
    content_level_free(loaded);
    report_clear(&problems);
    return errors;
}

/* After a load has failed: finds out which files that map uses now. */
static void follow_map(watcher *w) {
    const char *name = w->session->campaign ? play_level(session_play(w->session))->source : w->options->level;
    bool is_path = name && game_of(w) && !content_find_level(game_of(w), name);
    w->unread_map = is_path ? add(w, name) : NULL;
    if (w->unread_map)
        w->map_errors = read_map(w);
}

/* Whether any differs from when it was added or this was last asked. */
static bool files_changed(watcher *w) {
    bool changed = false;
    for (size_t i = 0; i < w->count; i++) {
        struct watched_path *p = &w->paths[i];
        uint64_t now = vfs_fingerprint(&p->path, 1);
        changed |= now != p->fingerprint;
        p->fingerprint = now;
    }
    if (w->unread_map && w->gui->now_ns >= w->map_read_ns + MILLISECONDS(MAP_READ_MS)) {
        uint64_t errors = read_map(w);
        changed |= errors != w->map_errors;
        w->map_errors = errors;
    }
    return changed;
}

/* ---- Checking ---- */

/* Of the game with the mods that it was loaded with. Only those that were named are the author's to refresh. */
static void start_check(watcher *w) {
    gui *g = w->gui;
    report_clear(&w->findings);
    if (!w->check)
        return;
    const vfs *files = content_files(game_of(w));
    content_options options = *w->options->content;
    options.mod_count = vfs_source_count(files) - 1;
    const char **mods = report_if_null(&w->findings, mem_alloc(g->memory, (size_t)options.mod_count, sizeof *mods));
    for (int32_t i = 0; mods && i < options.mod_count; i++)
        mods[i] = vfs_source_name(files, i + 1);
    options.mods = mods;
    if (mods)
        w->options->checker->start(w->check, &options, w->options->content, &w->findings);
    mem_free(g->memory, mods);
    w->shown = 0;
}

/* Errors come first. */
static void take_findings(watcher *w) {
    const report *found = w->check ? w->options->checker->poll(w->check) : NULL;
    if (!found || w->faults.errors > 0)
        return;
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < report_count(found); i++)
            if (report_severity(found, i) == (pass == 0 ? SEVERITY_ERROR : SEVERITY_WARNING))
                report_error(&w->findings, NOWHERE, "%s", report_text(found, i));
    gui_wake_at(w->gui, w->gui->now_ns);
}

bool watch_input(watcher *w, const ui_event *event) {
    size_t count = report_count(&w->findings);
    if (count == 0 || !binding_equals(event->keys.source, NEXT_FINDING) || event->keys.pressed != CONTROL_COUNT)
        return false;
    w->shown = (w->shown + 1) % (count + 1);
    return true;
}

/* ---- Reloading ---- */

/* A win takes a moment to be counted, and would be lost. */
static bool must_wait(const session *s) {
    return session_is_played(s) && session_world(s)->now.status == STATUS_WON && !s->over && !s->gui->top->below;
}

bool watch_poll(watcher *w) {
    if (!w->gui)
        return false;
    take_findings(w);
    if (w->gui->now_ns >= w->next_poll_ns) {
        gather_files(w);
        bool changing = files_changed(w);
        w->next_poll_ns = w->gui->now_ns + MILLISECONDS(changing ? QUIET_MS : POLL_MS);
        w->changed |= changing;
        if (w->changed && !changing && !must_wait(w->session)) {
            w->changed = false;
            report_clear(&w->faults);
            return true;
        }
    }
    if (w->changed)
        gui_wake_at(w->gui, w->next_poll_ns);
    return false;
}

/* The first error of the first mod that is left out, or NULL. */
static const char *why_left_out(const mod_list *list) {
    for (int32_t i = 0; i < list->count; i++)
        if (installed_mod_is_broken(&list->mods[i]))
            return report_first_error(&list->mods[i].faults);
    return NULL;
}

void watch_note_reload(watcher *w, reload_outcome outcome) {
    gui *g = w->gui;
    const char *left_out = why_left_out(w->mods);
    if (left_out)
        gui_notice(g, "A mod is left out: %s", left_out);
    else if (report_count(&g->problems) > 0)
        gui_notice(g, "Reloaded. %s", report_text(&g->problems, 0));
    else if (outcome == RELOAD_MOVED)
        gui_notice(g, "Reloaded. The hero could not stay in the same place");
    else
        gui_notice(g, outcome == RELOAD_RESTARTED ? "Reloaded, from the level's start" : "Reloaded");
    report_clear(&g->problems);
    w->unread_map = NULL;
    w->started = true;
    start_check(w);
}

void watch_note_failure(watcher *w) {
    gui *g = w->gui;
    const char *left_out = why_left_out(w->mods);
    if (left_out && !w->started)
        report_error(&g->problems, NOWHERE, "A mod was left out: %s", left_out);
    w->faults = g->problems;
    g->problems = (report){.memory = g->memory};
    g->notice_until_ns = 0;
    report_clear(&w->findings);
    follow_map(w);
}

/* ---- Drawing ---- */

/* Across the top of the page, down to `bottom` at most. */
static void draw_strip(const renderer *r, argb fill, int32_t bottom, const char *heading, const char *text) {
    text_style plain = widget_text_style(r, INK_BRIGHT, ALIGN_LEFT);
    pixel_rect box = {WIDGET_MARGIN, WIDGET_MARGIN + widget_row_height(r), r->page->width - 2 * WIDGET_MARGIN, 0};
    box.height = min_of(text_count_lines(&plain, text, box.width), (bottom - box.y) / r->font.height) * r->font.height;
    draw_fill(r->page, (pixel_rect){0, 0, r->page->width, box.y + box.height + WIDGET_MARGIN}, fill);
    widget_text(r, INK_ACCENT, ALIGN_LEFT, (pixel_rect){box.x, WIDGET_MARGIN, box.width}, heading);
    text_draw_wrapped(r->page, &plain, box, text);
}

void watch_draw(const watcher *w) {
    size_t count = report_count(&w->findings);
    if (w->faults.errors > 0) {
        const renderer *r = w->gui->renderer;
        draw_strip(r, FILL_FAULT, w->started ? r->page->height / 2 : r->page->height - 2 * widget_row_height(r),
                   w->started ? "Not reloaded. The last good version plays on." : "The game cannot start.",
                   gui_describe(&w->faults).text);
    } else if (w->shown < count) {
        label heading = label_format("pogo check: problem %zu of %zu.   F4: %s", w->shown + 1, count,
                                     w->shown + 1 < count ? "next" : "hide");
        draw_strip(w->gui->renderer, FILL_FINDING, w->gui->renderer->page->height / 2, heading.text,
                   report_text(&w->findings, w->shown));
    }
}

/* ---- Beginning and ending ---- */

bool watch_init(watcher *w, const ui_options *options, const mod_list *mods, const session *s) {
    *w = (watcher){s->gui, options, mods, s};
    w->pool.memory = w->faults.memory = w->findings.memory = s->gui->memory;
    gather_files(w);
    if (options->checker)
        w->check = options->checker->create(&mem_system); /* which is safe on any thread */
    return w->check || !options->checker;
}

static void take_waiting_input(void *self, const ui_event *event) {
    if (event->opens_menu)
        gui_post(gui_of(self), COMMAND_QUIT, 0);
}

static void draw_waiting(void *self) {
    const gui *g = gui_of(self);
    widget_backdrop(g->renderer, NULL);
    widget_footer(g->renderer, label_prompt(NULL, g->input, "Mend the file and save it.     {menu}: quit").text);
}

void watch_begin(watcher *w, bool started) {
    static const screen_type waiting = {.input = take_waiting_input, .draw = draw_waiting};
    gather_files(w);
    w->started = started;
    if (started) {
        start_check(w);
        return;
    }
    watch_note_failure(w);
    GUI_PUSH(w->gui, &waiting, screen, .name = "Waiting for a change");
}

void watch_close(watcher *w) {
    gui *g = w->gui;
    if (!g)
        return;
    if (w->check)
        w->options->checker->free(w->check);
    gui_warn(g, &g->problems);
    gui_warn(g, &w->findings);
    g->problems = w->faults;
    if (!w->started && w->faults.errors > 0)
        gui_fail(g);
    mem_free(g->memory, w->paths);
    arena_free(&w->pool);
}
