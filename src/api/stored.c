#include "pogo/stored.h"

#include "api/api.h"
#include "base/platform.h"
#include "game/input_text.h"
#include "game/outputs.h"
#include "game/replay.h"
#include "game/save.h"

#include <time.h>

overwrite api_overwrite(unsigned flags) {
    return flags & POGO_OVERWRITE ? OVERWRITE_ANY : OVERWRITE_GOOD;
}

bool pogo_may_write(const char *path, pogo_file type, unsigned flags, pogo_report *log) {
    output_type sort = type == POGO_SAVE_FILE ? OUTPUT_SAVE : type == POGO_TRACE_FILE ? OUTPUT_TRACE : OUTPUT_REPLAY;
    return output_check(NULL, path, sort, flags & POGO_OVERWRITE, log);
}

bool pogo_world_save(const pogo_world *w, const char *path, unsigned flags, pogo_report *log) {
    save_options options = {.date = (int64_t)time(NULL), .mode = api_overwrite(flags)};
    return api_play(w, log) && save_write(w->campaign, path, &options, log);
}

pogo_world *pogo_world_load(pogo_game *game, const char *path, const pogo_world_options *options, pogo_report *log) {
    pogo_world_options known;
    if (!api_read_options(&known, sizeof known, options, "pogo_world_options", log) ||
        !api_check_players(known.players, log))
        return NULL;
    size_t size;
    char *bytes = platform_read_file(&mem_system, path, MAX_STORED_BYTES, &size, log);
    if (!bytes)
        return NULL;
    campaign *c = save_decode(&mem_system, game->content, bytes, size, path, known.level, api_keeps(known.flags), log);
    mem_free(&mem_system, bytes);
    /* Now, so that a replay can be written even once a hook has failed. */
    if (c && (known.flags & POGO_RECORDS) && !play_prepare(campaign_play(c), INT32_MAX, log)) {
        campaign_free(c);
        return NULL;
    }
    pogo_world *w = api_world_around(game, c, log);
    if (w)
        w->party = party_of((int)known.players);
    return w;
}

bool pogo_world_record(const pogo_world *w, const char *path, unsigned flags, pogo_report *log) {
    play *p = api_play(w, log);
    return p && (flags != POGO_KEEP_WIN || output_spares_win(w->game->content, p, path, log)) &&
           replay_write(p, path, api_overwrite(flags), log);
}

pogo_world *pogo_world_replay(pogo_game *game, const char *path, const pogo_world_options *options, pogo_report *log) {
    pogo_world_options known;
    if (!api_read_options(&known, sizeof known, options, "pogo_world_options", log))
        return NULL;
    unsigned keeps = api_keeps(known.flags);
    play *p = replay_read(&mem_system, game->content, path, known.level, keeps, log);
    return api_world_around(game, campaign_around(&mem_system, game->content, p, keeps, log), log);
}

int32_t pogo_world_length(const pogo_world *w) {
    return w->campaign ? play_length(campaign_play(w->campaign)) : w->sim->now.tick;
}

bool pogo_world_seek(pogo_world *w, int32_t tick, pogo_report *log) {
    play *p = api_play(w, log);
    return p && play_seek(p, tick, log);
}

struct pogo_input {
    tape tape;
};

pogo_input *pogo_input_read(const char *path, pogo_report *log) {
    return pogo_input_read_players(path, FIRST_PLAYER, log);
}

pogo_input *pogo_input_read_players(const char *path, unsigned players, pogo_report *log) {
    if (!api_check_party(players, log))
        return NULL;
    pogo_input *input = report_if_null(log, mem_alloc(&mem_system, 1, sizeof *input));
    if (!input)
        return NULL;
    input->tape.memory = &mem_system;
    if (input_text_read(&input->tape, path, players, log))
        return input;
    pogo_input_destroy(input);
    return NULL;
}

void pogo_input_destroy(pogo_input *input) {
    if (input)
        tape_free(&input->tape);
    mem_free(&mem_system, input);
}

int32_t pogo_input_length(const pogo_input *input) {
    return input->tape.length;
}

unsigned pogo_input_buttons(const pogo_input *input, int32_t index) {
    return index >= 0 && index < input->tape.length ? input->tape.buttons[index] : 0;
}

bool pogo_input_step(const pogo_input *input, int32_t index, pogo_world *w, pogo_report *log) {
    bool is_within = index >= 0 && index < input->tape.length;
    return api_step(w, is_within ? tape_input(&input->tape, index + 1) : 0, log);
}
