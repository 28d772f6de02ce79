/* Saves, replays and score tables. Each input is given a good checksum, so that it gets inside its reader. */
#include "base/hash.h"
#include "fuzz/target.h"
#include "game/ghost.h"
#include "game/replay.h"
#include "game/scores.h"
#include "support/busy_game.h"

enum { CHECKSUM_SIZE = 8, TICKS = 20, MAX_WATCHED = 150 };

static const int32_t seed_ticks[] = {0, 9, 40, 98, 125};

static void set_up(fuzz_rig *rig) {
    rig->game = busy_game(NULL, NULL);
}

static byte_writer resealed(const uint8_t *bytes, size_t size) {
    byte_writer out = {.memory = &mem_system};
    size_t kept = size < CHECKSUM_SIZE ? size : size - CHECKSUM_SIZE;
    write_raw(&out, bytes, kept);
    write_word(&out, hash_bytes(HASH_START, bytes, kept), CHECKSUM_SIZE);
    out.bytes = mem_resize(&mem_system, out.bytes, out.size, 1); /* so that the sanitizer sees a read past the end */
    REQUIRE(!out.failed && out.bytes, NULL);
    return out;
}

static void put_resealed(const fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    byte_writer file = resealed(bytes, size);
    fuzz_put_file(rig->file, file.bytes, file.size);
    writer_free(&file);
}

static void read_label(const fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    save_label label;
    put_resealed(rig, bytes, size);
    if (save_read_label(&fuzz_memory, rig->file, &label, &rig->game->log) == STORED_GOOD)
        mem_free(&fuzz_memory, label.picture);
    report_clear(&rig->game->log);
}

/* The level is named here, so that an input cannot name a file of this machine. */
static bool read_save(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    report *log = &rig->game->log;
    read_label(rig, bytes, size);
    byte_writer file = resealed(bytes, size);
    campaign *c =
        save_decode(&fuzz_memory, rig->game->content, file.bytes, file.size, "save", "test", PLAY_REWINDS, log);
    writer_free(&file);
    bool taken = c && fuzz_play_on(rig, c, TICKS) &&
                 play_seek(campaign_play(c), play_world(campaign_play(c))->now.tick - 1, log) &&
                 campaign_settle(c, log) != OUTCOME_FAILED && campaign_restart(c, log);
    if (c)
        campaign_score(c);
    campaign_free(c);
    return taken;
}

static bool read_replay(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    report *log = &rig->game->log;
    byte_writer file = resealed(bytes, size);
    play *p =
        replay_decode(&fuzz_memory, rig->game->content, file.bytes, file.size, "replay", "test", PLAY_REWINDS, log);
    writer_free(&file);
    bool taken = p && play_seek(p, MAX_WATCHED, log) && play_seek(p, 1, log) && play_step(p, BUTTON_FIRE, log) &&
                 replay_write(p, rig->copy, OVERWRITE_ANY, log);
    play_free(p);
    return taken;
}

static bool read_ghost(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    put_resealed(rig, bytes, size);
    campaign *rival = busy_begin(rig->game->content, "test", 0);
    ghost *g = ghost_open(&fuzz_memory, campaign_play(rival), rig->file, &rig->game->log);
    bool taken = g && ghost_prepare(g, MAX_WATCHED, &rig->game->log);
    ghost_figure figures[MAX_PLAYERS];
    for (int32_t tick = 0; taken && tick <= MAX_WATCHED; tick++)
        REQUIRE(ghost_figures(g, tick, figures) <= MAX_PLAYERS, NULL);
    ghost_free(g);
    campaign_free(rival);
    return taken;
}

static bool read_scores(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    put_resealed(rig, bytes, size);
    score_table table;
    bool taken = scores_read(&fuzz_memory, rig->file, &table, &rig->game->log);
    REQUIRE(table.count >= 0 && table.count <= MAX_SCORES, NULL);
    return taken;
}

static void make_plays(fuzz_rig *rig, seed_sink sink, void *context) {
    campaign *c = busy_begin(rig->game->content, "test", PLAY_RECORDS);
    for (size_t i = 0; i < COUNT_OF(seed_ticks); i++) {
        if (i + 1 == COUNT_OF(seed_ticks))
            REQUIRE(play_step(campaign_play(c), input_party(ALL_PLAYERS) | input_of(2, BUTTON_JUMP), &rig->game->log),
                    &rig->game->log);
        busy_play_to(campaign_play(c), 1, seed_ticks[i]);
        if (rig->target == &fuzz_save)
            busy_save(c, rig->file);
        else
            REQUIRE(replay_write(campaign_play(c), rig->file, OVERWRITE_ANY, &rig->game->log), &rig->game->log);
        fuzz_sow_file(rig->file, sink, context);
    }
    campaign_free(c);
}

static void make_scores(fuzz_rig *rig, seed_sink sink, void *context) {
    score_table table = {{{"Wren", 900, 1, DIFFICULTY_NORMAL, 6, true}, {"Zoë", 20}}, 2};
    REQUIRE(scores_write(&mem_system, rig->file, &table, OVERWRITE_ANY, &rig->game->log), &rig->game->log);
    fuzz_sow_file(rig->file, sink, context);
}

const fuzz_target fuzz_save = {"save", false, "tests/fixtures/*/*.save", set_up, read_save, make_plays};
const fuzz_target fuzz_replay = {"replay", false, "", set_up, read_replay, make_plays};
const fuzz_target fuzz_ghost = {"ghost", false, "", set_up, read_ghost, make_plays};
const fuzz_target fuzz_scores = {"scores", false, "", set_up, read_scores, make_scores};
