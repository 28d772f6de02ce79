#include "pogo/check.h"

#include "api/api.h"
#include "author/check/check.h"

#include <string.h>

bool pogo_check(const pogo_game_options *options, pogo_check_summary *summary, pogo_report *log) {
    api_setup setup;
    check_summary seen = {0};
    bool is_good = api_setup_init(&setup, options, log) &&
                   api_setup_end(&setup, check_game(&mem_system, &setup.content, NULL, &seen, log));
    if (summary) {
        pogo_check_summary whole = {summary->size, (size_t)seen.kinds, (size_t)seen.levels, (size_t)seen.replays};
        memcpy(summary, &whole, whole.size < sizeof whole ? whole.size : sizeof whole);
    }
    return is_good;
}

bool pogo_is_whole_game(const pogo_game_options *options, const char *path) {
    api_setup setup;
    report ignored = {.memory = &mem_system};
    bool is_game = api_setup_init(&setup, options, &ignored) &&
                   api_setup_end(&setup, is_whole_game(&mem_system, &setup.content, path));
    report_clear(&ignored);
    return is_game;
}
