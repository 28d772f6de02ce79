/* pogo play: the game in a window. */
#include "cli.h"

#include "pogo/play.h"

static const cli_flag flags[] = {
    {"--watch", NULL, "reload the game whenever one of its files is saved"},
    {"--record", "FILE", "write the level as a replay; with no LEVEL, the game's first"},
    {"--replay", "FILE", "watch a replay"},
    {"--ghost", "FILE", "race a replay of the LEVEL, drawn faintly beside you"},
    {"--players", "N", "how many play from the start, from 1 to 4"},
    {"--difficulty", "NAME", "easy, normal or hard, for a level played alone"},
    {"--seed", "N", "start the random numbers of a level played alone from N"},
    {"--language", "CODE", "show this language, such as de, in place of the player's"},
    {"--force", NULL, "let --record replace any file, even a win"},
    {0},
};

static int play(cli_args *args, pogo_report *log) {
    pogo_play_options options = {.size = sizeof options,
                                 .level = args->operand,
                                 .record = cli_text(args, "--record"),
                                 .replay = cli_text(args, "--replay"),
                                 .ghost = cli_text(args, "--ghost"),
                                 .language = cli_text(args, "--language"),
                                 .watch = cli_has(args, "--watch"),
                                 .record_flags = args->write_flags};
    options.seed = cli_number(args, "--seed", 0, UINT64_MAX);
    options.difficulty = cli_difficulty(args);
    options.players = cli_players(args);
    if (args->refused)
        return EXIT_USAGE;
    if (options.record && options.replay)
        return cli_usage_error(args, "give --record or --replay, not both.");
    bool plays_alone = !options.replay && (options.level || options.record);
    if (options.ghost && !plays_alone && !options.replay)
        return cli_usage_error(args, "--ghost needs a LEVEL.");
    if (!plays_alone && (cli_has(args, "--seed") || cli_has(args, "--difficulty")))
        return cli_usage_error(args, options.replay ? "a replay has its own seed and difficulty."
                                                    : "--seed and --difficulty need a LEVEL.");
    options.stop = cli_catch_interrupts();
    return pogo_play(&args->game, &options, log) ? EXIT_DONE : EXIT_FAILED;
}

const cli_command cli_play = {"play", "[LEVEL]", "Plays the whole game, or one level, in a window.", flags, play};
