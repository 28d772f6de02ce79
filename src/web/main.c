/* The program as the page runs it: one call for each of the browser's frames. */
#include "web/web.h"

#include "game/replay.h"
#include "game/save.h"
#include "media/probe.h"
#include "sim/world.h"
#include "ui/flow.h"

#include <inttypes.h>
#include <stdio.h>

static int64_t nanoseconds(double milliseconds) {
    return (int64_t)(milliseconds * 1e6) + 1;
}

static void print_line(void *context, const char *line) {
    (void)context;
    puts(line);
}

static void pass_on(report *log) {
    for (size_t i = 0; i < report_count(log); i++)
        page_report(report_text(log, i), report_severity(log, i) == SEVERITY_ERROR);
    report_clear(log);
}

/* ---- Waiting for downloads ---- */

static web_stage stage_for(command c) {
    switch (c.type) {
    case COMMAND_NEW_GAME:
    case COMMAND_RELOAD_MODS: return HAS_LEVELS;
    case COMMAND_START_DEMO:
    case COMMAND_LOAD:
    case COMMAND_QUICK_LOAD:
    case COMMAND_OPEN_DROPPED: return HAS_PAST;
    default: return HAS_TITLE;
    }
}

/* Nobody asked for a demo, so nobody waits for one. */
static bool defers(void *context, command c) {
    web *w = context;
    if (stage_for(c) <= w->stage)
        return false;
    if (c.type != COMMAND_START_DEMO)
        w->deferred = c;
    return true;
}

void web_reach_stage(web *w, web_stage stage) {
    w->stage = stage;
    if (w->deferred.type != COMMAND_NONE && stage_for(w->deferred) <= stage) {
        w->app->gui.posted = w->deferred;
        web_stop_waiting(w);
    }
}

void web_stop_waiting(web *w) {
    w->deferred.type = COMMAND_NONE;
}

void web_load_sounds(web *w) {
    audio_load_arrivals(w->app->gui.audio, &w->log);
}

/* ---- From start to end ---- */

/* False if memory ran out. An empty text leaves `to` as it is. */
static bool keep_text(web *w, const char **to, const char *text) {
    return !*text || (*to = arena_copy_text(&w->pool, text));
}

static bool list_mods(web *w, int32_t packed_mods, const char *linked_mod) {
    const char **mods = arena_alloc(&w->pool, (size_t)packed_mods + 1, sizeof *mods);
    bool listed = mods && keep_text(w, &mods[packed_mods], linked_mod);
    for (int32_t i = 0; listed && i < packed_mods; i++) {
        char path[32];
        snprintf(path, sizeof path, "/mod%" PRId32, i + 1);
        listed = keep_text(w, &mods[i], path);
    }
    w->content.mods = mods;
    w->content.mod_count = packed_mods + (*linked_mod != '\0');
    return listed;
}

web *web_open(int32_t packed_mods, const char *linked_mod, const char *level, const char *replay, double now) {
    web *w = mem_alloc(&mem_system, 1, sizeof *w);
    if (!w)
        return NULL;
    w->pool.memory = w->log.memory = &mem_system;
    w->content = (content_options){.game = "/game", .probe = &media_file_probe, .print = print_line};
    w->options = (ui_options){&w->content, "/user", .difficulty = DIFFICULTY_NORMAL, .defers = defers, .context = w};
    if (list_mods(w, packed_mods, linked_mod) && keep_text(w, &w->options.level, level) &&
        keep_text(w, &w->options.replay, replay))
        w->app = ui_open(&mem_system, &w->options, nanoseconds(now), &w->log);
    else
        report_no_memory(&w->log);
    if (w->app)
        return w;
    web_close(w);
    return NULL;
}

void web_close(web *w) {
    if (w->app)
        ui_close(w->app);
    pass_on(&w->log);
    arena_free(&w->pool);
    mem_free(&mem_system, w);
}

/* The line that `pogo run` ends with. */
static void tell_of_replays_end(web *w) {
    static const char *const endings[] = {[STATUS_PLAYING] = "playing", [STATUS_WON] = "won", [STATUS_DEAD] = "dead"};
    const session *s = &w->app->session;
    bool has_ended = s->campaign && s->mode == SESSION_WATCHED && session_tick(s) == play_length(session_play(s));
    if (has_ended && !w->replay_has_ended)
        printf("%s: %s at tick %" PRId32 ", hash %016" PRIx64 "\n", session_world(s)->level->name,
               endings[session_world(s)->now.status], session_tick(s), world_hash(session_world(s)));
    w->replay_has_ended = has_ended;
}

int32_t web_frame(web *w, double now) {
    /* A frame's time is that of its start, which may be before a call that an event made. */
    int64_t last_ns = w->app->gui.now_ns, now_ns = nanoseconds(now) > last_ns ? nanoseconds(now) : last_ns + 1;
    if (w->deferred.type == COMMAND_NONE && ui_frame(w->app, now_ns) == UI_QUIT)
        return UI_QUIT;
    pass_on(&w->log);
    tell_of_replays_end(w);
    return (int32_t)stage_for(w->deferred);
}

/* ---- Saves and replays ---- */

/* Saving would settle a death, which the player may yet come back to rewind. */
void web_autosave(web *w) {
    session *s = &w->app->session;
    if (session_is_played(s) && !s->hero_defeated && s->unsaved_ms > 0)
        flow_autosave(w->app);
    gui_warn(s->gui, &s->gui->problems);
}

bool web_can_export(const web *w, bool as_replay) {
    const session *s = &w->app->session;
    return session_is_played(s) && (as_replay ? session_tick(s) > 0 : session_is_live(s));
}

/* Play keeps no hashes, so a replay is made from a save, whose buttons are run again. */
bool web_export(web *w, bool as_replay, const char *path) {
    bool written =
        web_can_export(w, as_replay) && save_write(w->app->session.campaign, path, &(save_options){0}, &w->log);
    if (written && as_replay) {
        campaign *again = save_read(&mem_system, w->app->game, path, PLAY_REWINDS | PLAY_RECORDS, &w->log);
        remove(path);
        written = again && replay_write(campaign_play(again), path, OVERWRITE_GOOD, &w->log);
        campaign_free(again);
    }
    pass_on(&w->log);
    return written;
}
