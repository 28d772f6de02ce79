/* Worlds and their snapshots. */
#include "api/api.h"

#include "base/platform.h"
#include "game/trace.h"
#include "sim/snapshot.h"
#include "ui/view/screenshot.h"

API_ENDS_WITH(pogo_world_options, players);
static_assert(API_SAME(POGO_LEFT, BUTTON_LEFT) && API_SAME(POGO_RIGHT, BUTTON_RIGHT) && API_SAME(POGO_UP, BUTTON_UP) &&
                  API_SAME(POGO_DOWN, BUTTON_DOWN) && API_SAME(POGO_JUMP, BUTTON_JUMP) &&
                  API_SAME(POGO_POGO, BUTTON_POGO) && API_SAME(POGO_FIRE, BUTTON_FIRE) &&
                  API_SAME(POGO_ALT, BUTTON_ALT),
              "buttons are passed on as they are");
static_assert(API_SAME(POGO_PLAYING, STATUS_PLAYING) && API_SAME(POGO_WON, STATUS_WON) &&
                  API_SAME(POGO_DEAD, STATUS_DEAD),
              "a status is passed on as it is");

bool api_difficulty(pogo_difficulty given, difficulty *chosen, report *log) {
    if (given < POGO_EASY || given > POGO_HARD)
        return report_error(log, NOWHERE, "%d is no difficulty. Use POGO_EASY, POGO_NORMAL or POGO_HARD.", (int)given);
    *chosen = (difficulty)(DIFFICULTY_NORMAL + given);
    return true;
}

unsigned api_keeps(unsigned flags) {
    return (flags & POGO_RECORDS ? PLAY_RECORDS : 0U) | (flags & POGO_REWINDS ? PLAY_REWINDS : 0U);
}

play *api_play(const pogo_world *w, report *log) {
    if (w->campaign)
        return campaign_play(w->campaign);
    report_error(log, NOWHERE, "a behaviour runs in the middle of a tick. Do this between ticks.");
    return NULL;
}

pogo_world *api_world_around(pogo_game *game, campaign *c, report *log) {
    if (!c)
        return NULL;
    pogo_world *w = report_if_null(log, mem_alloc(&mem_system, 1, sizeof *w));
    if (w)
        *w = (pogo_world){play_world(campaign_play(c)), game, c, {.memory = &mem_system}, platform_clock_ns()};
    else
        campaign_free(c);
    return w;
}

pogo_world *pogo_world_create(pogo_game *game, const pogo_world_options *options, pogo_report *log) {
    pogo_world_options known;
    world_start start = {0};
    if (!api_read_options(&known, sizeof known, options, "pogo_world_options", log) ||
        !api_difficulty(known.difficulty, &start.difficulty, log) || !api_check_players(known.players, log))
        return NULL;
    start.seed = known.seed;
    start.party = party_of((int)known.players);
    unsigned keeps = api_keeps(known.flags);
    play *p = play_begin(&mem_system, game->content, known.level, &start, keeps, log);
    return api_world_around(game, campaign_around(&mem_system, game->content, p, keeps, log), log);
}

void pogo_world_destroy(pogo_world *w) {
    if (!w)
        return;
    campaign_free(w->campaign);
    writer_free(&w->trace);
    mem_free(&mem_system, w);
}

bool pogo_world_step(pogo_world *w, unsigned buttons, pogo_report *log) {
    return api_step(w, input_of(0, buttons), log);
}

const char *pogo_world_level(const pogo_world *w) {
    return w->sim->level->name;
}

int32_t pogo_world_tick(const pogo_world *w) {
    return w->sim->now.tick;
}

pogo_status pogo_world_status(const pogo_world *w) {
    return (pogo_status)w->sim->now.status;
}

unsigned pogo_world_held(const pogo_world *w) {
    return world_player(w->sim, w->self)->held;
}

uint64_t pogo_world_hash(const pogo_world *w) {
    return world_hash(w->sim);
}

const char *pogo_world_trace(pogo_world *w, pogo_report *log) {
    if (!api_play(w, log))
        return NULL;
    w->trace.size = 0;
    trace_write(&w->trace, w->sim);
    if (w->trace.failed)
        writer_free(&w->trace);
    return report_if_null(log, w->trace.bytes);
}

bool pogo_world_screenshot(const pogo_world *w, const char *path, pogo_report *log) {
    return api_play(w, log) && screenshot_write(&mem_system, w->campaign, path, log);
}

struct pogo_snapshot {
    uintptr_t world_address;
    int64_t world_created_ns;
    unsigned char bytes[];
};

pogo_snapshot *pogo_snapshot_take(const pogo_world *w, pogo_report *log) {
    if (!api_play(w, log))
        return NULL;
    if (w->sim->failed) {
        report_error(log, NOWHERE, "the world stopped half way through a tick. Restore it first.");
        return NULL;
    }
    pogo_snapshot *snapshot =
        report_if_null(log, mem_resize(&mem_system, NULL, 1, sizeof *snapshot + snapshot_size(w->sim)));
    if (!snapshot)
        return NULL;
    snapshot->world_address = (uintptr_t)w;
    snapshot->world_created_ns = w->created_ns;
    snapshot_take(w->sim, snapshot->bytes);
    return snapshot;
}

bool pogo_snapshot_restore(pogo_world *w, const pogo_snapshot *snapshot, pogo_report *log) {
    if (snapshot->world_address != (uintptr_t)w || snapshot->world_created_ns != w->created_ns)
        return report_error(log, NOWHERE, "the snapshot is of another world. Use a save to copy a world.");
    play_note_change(campaign_play(w->campaign));
    return snapshot_restore(w->sim, snapshot->bytes) || report_no_memory(log);
}

void pogo_snapshot_destroy(pogo_snapshot *snapshot) {
    mem_free(&mem_system, snapshot);
}
