/* --watch: loads the game afresh when its files change, and swaps it in only if all of it works. */
#include "ui/workbench/workbench.h"

#include "game/reload.h"
#include "game/replay.h"
#include "ui/flow.h"
#include "ui/look.h"
#include "ui/screens/screens.h"
#include "ui/session.h"
#include "ui/workbench/watch_files.h"

enum {
    POLL_MS = 80,
    QUIET_MS = 40, /* for which the files must stay as they are, since a save is often several writes */
    LONGEST_UNDO_TICKS = 10 * TICKS_PER_SECOND,
};

#define FILL_FAULT UINT32_C(0xF0501420)

struct watcher {
    overlay base;
    watched_files files;
    int64_t next_look_ns;
    bool changed;  /* since the last attempt */
    bool started;  /* false while the game has never loaded */
    report faults; /* of the last attempt, if it failed */
};

/* ---- Telling the author ---- */

static const shelved_mod *first_broken_mod(const app *a) {
    for (int32_t i = 0; i < a->mods.count; i++)
        if (mod_is_broken(&a->mods.mods[i]))
            return &a->mods.mods[i];
    return NULL;
}

static void keep_faults(app *a, watcher *w) {
    const shelved_mod *left_out = first_broken_mod(a);
    if (left_out && !w->started)
        report_error(&a->problems, NOWHERE, "A mod was left out: %s", report_first_error(&left_out->faults));
    w->faults = a->problems;
    a->problems = (report){.memory = a->memory};
    watch_files_follow_map(&w->files, a);
}

static void tell_of_reload(app *a, reload_outcome outcome) {
    const shelved_mod *left_out = first_broken_mod(a);
    if (left_out)
        app_notice(a, "A mod is left out: %s", report_first_error(&left_out->faults));
    else if (report_count(&a->problems) > 0)
        app_notice(a, "Reloaded. %s", report_text(&a->problems, 0));
    else if (outcome == RELOAD_MOVED)
        app_notice(a, "Reloaded. The hero could not stay where he was");
    else
        app_notice(a, outcome == RELOAD_RESTARTED ? "Reloaded, from the level's start" : "Reloaded");
    report_clear(&a->problems);
}

static void draw_faults(app *a, overlay *o) {
    const watcher *w = (watcher *)o;
    if (w->faults.errors == 0)
        return;
    const edition *e = a->game;
    char *joined = app_problem_text(a, &w->faults);
    const char *text = joined ? joined : report_first_error(&w->faults);
    text_style heading = look_text(e, INK_ACCENT, ALIGN_LEFT), plain = look_text(e, INK_BRIGHT, ALIGN_LEFT);
    pixel_rect box = {LOOK_MARGIN, LOOK_MARGIN + look_row_height(e), e->page->width - 2 * LOOK_MARGIN, 0};
    int32_t most = (w->started ? e->page->height / 2 : e->page->height - 2 * look_row_height(e)) - box.y;
    box.height = min_of(text_count_lines(&plain, text, box.width), most / e->font.height) * e->font.height;
    draw_fill(e->page, (pixel_rect){0, 0, e->page->width, box.y + box.height + LOOK_MARGIN}, FILL_FAULT);
    text_draw_fitted(e->page, &heading, box.x, LOOK_MARGIN, box.width,
                     w->started ? "Not reloaded. The last good version plays on." : "The game cannot start.");
    text_draw_wrapped(e->page, &plain, box, text);
    mem_free(a->memory, joined);
}

/* ---- Reloading ---- */

static bool is_safe(const session *s) {
    const actor *hero = world_hero(session_world(s));
    return !s->hero_defeated && (!hero || hero->grounded || hero->gravity == 0);
}

/* The game runs on while its author types, so the hero may have come to grief by now. */
static void undo_defeat(app *a) {
    const session *s = a->session;
    if (!s->hero_defeated || s->over)
        return;
    for (int32_t i = 0; i < LONGEST_UNDO_TICKS && !is_safe(s) && session_seek(a, -1); i++)
        continue;
}

static campaign *replay_again(app *a, content *game) {
    const session *s = a->session;
    play *p =
        replay_read(a->memory, game, s->replay.text, play_level(session_play(s))->source, PLAY_REWINDS, &a->problems);
    if (p && play_seek(p, session_world(s)->now.tick, &a->problems))
        return campaign_around(a->memory, game, p, PLAY_REWINDS, &a->problems);
    play_free(p);
    return NULL;
}

/* These take `fresh`, and leave a failure in the app's `problems`. */

static bool reload_session(app *a, edition *fresh, reload_outcome *outcome) {
    session *s = a->session;
    bool stopped = failure_is_open(a) || (s->over && campaign_is_lone(s->campaign)), over = s->over;
    game_outcome decided = s->outcome;
    if (s->mode == SESSION_PLAYED)
        undo_defeat(a);
    campaign *c = s->mode == SESSION_PLAYED ? campaign_reload(s->campaign, fresh->content, outcome, &a->problems)
                                            : replay_again(a, fresh->content);
    if (!session_swap(a, fresh, c))
        return false;
    s->outcome = decided;
    s->over = over && !stopped;
    if (stopped)
        flow_resume(a);
    return true;
}

static bool reload_screens(app *a, watcher *w, edition *fresh) {
    if (a->session)
        flow_title(a);
    app_set_edition(a, fresh);
    w->started = w->started || flow_start(a);
    return w->started;
}

static void reload(app *a, watcher *w) {
    report_clear(&w->faults);
    reload_outcome outcome = RELOAD_SAME_TICK;
    edition *fresh = w->started ? mods_reload(&a->mods, a->options->content, &a->problems)
                                : mods_load(&a->mods, a->options->content, &a->problems);
    bool in_session = w->started && a->session && a->session->mode != SESSION_DEMO;
    if (fresh && (in_session ? reload_session(a, fresh, &outcome) : reload_screens(a, w, fresh))) {
        w->files.unread_map = NULL;
        tell_of_reload(a, outcome);
    } else {
        a->notice_until_ns = 0;
        keep_faults(a, w);
    }
    screen_enter_again(a); /* the top screen may show something of the game's */
    app_wake_at(a, a->now_ns);
}

/* A win takes a moment to be counted, and would be lost. */
static bool must_wait(const app *a) {
    const session *s = a->session;
    return s && s->mode == SESSION_PLAYED && session_world(s)->now.status == STATUS_WON && !s->over && !a->top->below;
}

static void look_for_changes(app *a, overlay *o) {
    watcher *w = (watcher *)o;
    if (a->now_ns >= w->next_look_ns) {
        watch_files_gather(&w->files, a);
        bool changing = watch_files_changed(&w->files, a);
        w->next_look_ns = a->now_ns + MILLISECONDS(changing ? QUIET_MS : POLL_MS);
        w->changed |= changing;
        if (w->changed && !changing && !must_wait(a)) {
            w->changed = false;
            reload(a, w);
        }
    }
    if (w->changed)
        app_wake_at(a, w->next_look_ns);
}

/* ---- Beginning and ending ---- */

static void take_waiting_input(app *a, screen *s, const ui_event *event) {
    (void)s;
    a->quitting |= event->opens_menu;
}

static void draw_waiting(app *a, screen *s) {
    (void)s;
    char text[PROMPT_SIZE];
    look_backdrop(a->game, NULL);
    look_footer(a->game, label_prompts(a->input, "Mend the file and save it.     {menu}: quit", text));
}

void watch_begin(app *a, watcher *w) {
    static const screen_type waiting = {.input = take_waiting_input, .draw = draw_waiting};
    watch_files_gather(&w->files, a);
    w->started = a->top != NULL;
    if (w->started)
        return;
    keep_faults(a, w);
    screen *s = screen_push(a, &waiting, sizeof *s);
    if (s)
        s->name = "Waiting for a change";
}

/* Faults that were mended are of no more interest, so only those that still stand reach the terminal. */
static void close_watch(app *a, overlay *o) {
    watcher *w = (watcher *)o;
    app_pass_on_problems(a);
    a->problems = w->faults;
    if (!w->started && w->faults.errors > 0)
        app_fail(a);
    watch_files_free(&w->files);
    mem_free(a->memory, w);
}

watcher *watch_attach(app *a) {
    watcher *w = mem_alloc(a->memory, 1, sizeof *w);
    if (!w) {
        report_no_memory(&a->problems);
        return NULL;
    }
    *w = (watcher){.base = {a->overlays, .poll = look_for_changes, .draw = draw_faults, .close = close_watch},
                   .files = {.pool = {.memory = a->memory}},
                   .faults = {.memory = a->memory}};
    a->overlays = &w->base;
    watch_files_gather(&w->files, a);
    return w;
}
