/* Loading the game afresh: when its mods are changed, and with --watch when its files are. */
#include "ui/flow.h"

#include "game/reload.h"
#include "game/replay.h"
#include "ui/gui/dialog.h"
#include "ui/menus/menus.h"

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

static campaign *replay_again(app *a, content *game) {
    const session *s = &a->session;
    gui *g = &a->gui;
    play *p =
        replay_read(g->memory, game, a->replay.text, play_level(session_play(s))->source, PLAY_REWINDS, &g->problems);
    if (p && play_seek(p, session_tick(s), &g->problems))
        return campaign_around(g->memory, game, p, PLAY_REWINDS, &g->problems);
    play_free(p);
    return NULL;
}

/* These two take `fresh`. */

static bool reload_session(app *a, content *fresh, reload_outcome *outcome) {
    session *s = &a->session, was = *s;
    bool stopped = failure_is_open(s->gui) || (s->over && campaign_is_lone(s->campaign));
    if (s->mode == SESSION_PLAYED)
        undo_defeat(s);
    campaign *c = s->mode == SESSION_PLAYED ? campaign_reload(s->campaign, fresh, outcome, &s->gui->problems)
                                            : replay_again(a, fresh);
    if (!session_open(s, c, s->mode)) {
        content_free(fresh);
        return false;
    }
    content_free(a->game);
    a->game = fresh;
    s->paused = was.paused;
    s->unsaved_ms = was.unsaved_ms;
    s->outcome = was.outcome;
    s->over = was.over && !stopped;
    if (stopped)
        flow_resume(a);
    return true;
}

static bool reload_screens(app *a, content *fresh) {
    if (a->session.campaign)
        flow_title(a);
    return app_set_game(a, fresh) && (a->watcher.started || flow_start(a));
}

void flow_reload(app *a) {
    reload_outcome outcome = RELOAD_SAME_TICK;
    profile saves = a->profile;
    content *fresh = (a->watcher.started ? mod_list_reload : mod_list_load)(&a->mods, &a->gui.problems);
    bool in_session = a->session.campaign && a->session.mode != SESSION_DEMO;
    if (fresh && (in_session ? reload_session(a, fresh, &outcome) : reload_screens(a, fresh))) {
        watch_note_reload(&a->watcher, outcome);
    } else {
        a->profile = saves; /* a version with another title would have had others */
        watch_note_failure(&a->watcher);
    }
    gui_refresh(&a->gui); /* the top screen may show something of the game's */
}
