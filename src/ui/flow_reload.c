/* Loading the game afresh: when its mods are changed, and with --watch when its files are. */
#include "ui/flow.h"

#include "base/platform.h"
#include "game/reload.h"
#include "game/replay.h"
#include "ui/gui/dialog.h"
#include "ui/menus/menus.h"
#include "ui/screens/screens.h"

enum { LONGEST_UNDO_TICKS = 10 * TICKS_PER_SECOND };

void flow_reload_mods(app *a) {
    content *fresh = mod_list_load(&a->mods, &a->gui.problems);
    if (!fresh || !app_set_game(a, fresh))
        dialog_open(&a->gui, (dialog){.heading = "The game cannot be loaded"});
    gui_refresh(&a->gui);
}

static bool is_safe(const session *s) {
    const actor *hero = world_hero(session_world(s));
    return !s->hero_defeated && (!hero || hero->grounded || hero->gravity == 0);
}

/* The game runs on while its author types, so the hero may have come to grief by now. */
static void undo_defeat(session *s) {
    if (!s->hero_defeated || s->over)
        return;
    for (int32_t i = 0; i < LONGEST_UNDO_TICKS && !is_safe(s) && session_seek(s, -1); i++)
        continue;
}

/* Plays `c`, which is NULL after a failure, in place of the session. It takes `c` and `fresh`. */
static bool swap_session(app *a, content *fresh, campaign *c) {
    session *s = &a->session, was = *s;
    bool stopped = failure_is_open(s->gui) || (s->over && campaign_is_lone(s->campaign));
    if (!session_open(s, c, s->mode)) {
        content_free(fresh);
        return false;
    }
    content_free(a->game);
    a->game = fresh;
    s->paused = was.paused;
    s->unsaved_ms = was.unsaved_ms;
    s->outcome = was.outcome;
    s->recorded = was.recorded;
    s->over = was.over && !stopped;
    if (stopped)
        flow_resume(a);
    return true;
}

/* `saves` is the profile to go back to, since a version with another title would have had others. */
static void end_reload(app *a, bool done, reload_outcome outcome, const profile *saves) {
    if (done) {
        watch_note_reload(&a->watcher, outcome);
    } else {
        a->profile = *saves;
        watch_note_failure(&a->watcher);
    }
    gui_refresh(&a->gui); /* the top screen may show something of the game's */
}

/* A replay that ran on today's game stays on it, so that a change which makes it differ is told of. */
static bool begin_preroll(app *a, content *fresh) {
    const play *old = session_play(&a->session);
    unsigned keeps = PLAY_REWINDS | (play_content(old) == a->game ? PLAY_TODAY : 0);
    play *p = replay_read(a->gui.memory, fresh, a->replay.text, play_level(old)->source, keeps, &a->gui.problems);
    if (p)
        a->preroll = (preroll){p, fresh, a->profile};
    else
        content_free(fresh);
    return p != NULL;
}

void flow_reload(app *a) {
    session *s = &a->session;
    reload_outcome outcome = RELOAD_SAME_TICK;
    profile saves = a->profile;
    content *fresh = (a->watcher.started ? mod_list_reload : mod_list_load)(&a->mods, &a->gui.problems);
    bool done = false;
    if (fresh && session_is_played(s)) {
        undo_defeat(s);
        done = swap_session(a, fresh, campaign_reload(s->campaign, fresh, &outcome, &a->gui.problems));
    } else if (fresh && s->mode != SESSION_WATCHED) {
        if (s->campaign)
            flow_title(a);
        done = app_set_game(a, fresh) && (a->watcher.started || flow_start(a));
    } else if (fresh && begin_preroll(a, fresh)) {
        a->profile = saves;
        return;
    }
    end_reload(a, done, outcome, &saves);
}

void flow_cancel_preroll(app *a) {
    a->watcher.changed |= a->preroll.game != NULL;
    play_free(a->preroll.play);
    content_free(a->preroll.game);
    a->preroll = (preroll){0};
}

void flow_preroll(app *a) {
    gui *g = &a->gui;
    preroll run = a->preroll;
    const world *w = play_world(run.play);
    int32_t goal = min_of(run.game ? session_tick(&a->session) : INT32_MAX, play_length(run.play));
    int64_t end = platform_clock_ns() + MILLISECONDS(SEEK_SHARE_MS);
    bool matches;
    gui_wake_at(g, g->now_ns);
    while ((matches = play_seek(run.play, min_of(goal, w->now.tick + SEEK_SLICE_TICKS), &g->problems)) &&
           w->now.tick < goal && w->now.status == STATUS_PLAYING)
        if (platform_clock_ns() >= end)
            return;

    a->preroll = (preroll){0};
    campaign *c = NULL;
    if (matches && (run.game || play_seek(run.play, 0, &g->problems)))
        c = campaign_around(g->memory, run.game ? run.game : a->game, run.play, PLAY_REWINDS, &g->problems);
    else
        play_free(run.play);
    if (run.game) {
        profile saves = a->profile;
        a->profile = run.profile;
        end_reload(a, swap_session(a, run.game, c), RELOAD_SAME_TICK, &saves);
    } else if (session_open(&a->session, c, SESSION_DEMO)) {
        demo_open(&a->session);
    }
    gui_warn(g, &g->problems);
}
