#include "pogo/play.h"

#include "api/api.h"
#include "author/check/background.h"
#include "ui/ui.h"

API_ENDS_WITH(pogo_play_options, players);

bool pogo_play(const pogo_game_options *game, const pogo_play_options *options, pogo_report *log) {
    pogo_play_options asked;
    difficulty chosen;
    if (!api_read_options(&asked, sizeof asked, options, "pogo_play_options", log) ||
        !api_difficulty(asked.difficulty, &chosen, log) || !api_check_players(asked.players, log))
        return false;
    if (asked.record && asked.replay)
        return report_error(log, NOWHERE, "pogo_play_options has both `record` and `replay`. Set only one.");
    if (asked.ghost && !asked.level && !asked.record && !asked.replay)
        return report_error(log, NOWHERE, "pogo_play_options has a `ghost` but no `level`. Set the one to race in.");
    api_setup setup;
    if (!api_setup_init(&setup, game, log))
        return false;
#ifdef POGO_PLAYER /* which leaves src/author out */
    const ui_checker *checker = NULL;
#else
    static const ui_checker background = {background_check_create, background_check_free, background_check_start,
                                          background_check_poll};
    const ui_checker *checker = &background;
#endif
    ui_options ready = {.content = &setup.content,
                        .user_folder = setup.user_folder,
                        .level = asked.level,
                        .difficulty = chosen,
                        .seed = asked.seed,
                        .players = (int)asked.players,
                        .record = asked.record,
                        .replay = asked.replay,
                        .ghost = asked.ghost,
                        .language = asked.language,
                        .stop = asked.stop,
                        .watch = asked.watch,
                        .force = asked.record_flags & POGO_OVERWRITE,
                        .checker = checker};
    return api_setup_end(&setup, ui_run(&mem_system, &ready, log));
}
