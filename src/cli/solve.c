/* pogo solve: searches for a way to finish a level. */
#include "cli.h"

#include "pogo/render.h"
#include "pogo/solve.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SECONDS = 1000000, MAX_THREADS = 8, REPORT_SECONDS = 2, TICKS_PER_SECOND = 35 };

static const cli_flag flags[] = {
    {"--output", "REPLAY", "write the route as a replay", "-o"},
    {"--map", "PNG", "draw the route, the places reached and the pickups never reached; implies --pickups"},
    {"--pickups", NULL, "go on after a win until every pickup has been reached, and list those that were not"},
    {"--exit", "NAME", "count only the exit of this name, or \"ordinary\" (default: any)"},
    {"--seconds", "N", "stop after N seconds (default: 60, or no limit with --ticks)"},
    {"--ticks", "N", "stop after trying N ticks, which gives the same result on every machine"},
    {"--seed", "N", "the seed of the level's random numbers and of the search (default: 0)"},
    {"--difficulty", "NAME", "easy, normal or hard (default: normal)"},
    {"--threads", "N", "from 1 to 8 (default: 2)"},
    {"--force", NULL, "let --output and --map replace any file"},
    {0},
};

typedef struct {
    const volatile sig_atomic_t *interrupted;
    double next_report;
} watcher;

static bool show_progress(void *context, const pogo_solve_progress *now) {
    static const char *const phases[] = {
        [POGO_SEARCHING] = "searching", [POGO_SHORTENING] = "shortening", [POGO_COLLECTING] = "looking for pickups"};
    watcher *watch = context;
    if (now->seconds >= watch->next_report) {
        /* A long search reports ever more seldom. */
        watch->next_report = now->seconds + REPORT_SECONDS + now->seconds / 10;
        fprintf(stderr, "%4.0f s  %s: %" PRId64 " ticks tried, %zu states, %zu places, %zu of %zu pickups",
                now->seconds, phases[now->phase], now->ticks, now->states, now->places, now->pickups_reached,
                now->pickup_count);
        if (now->route_ticks > 0)
            fprintf(stderr, ", route of %" PRId32 " ticks", now->route_ticks);
        fputc('\n', stderr);
    }
    return !*watch->interrupted;
}

static pogo_solve_options read_flags(cli_args *args) {
    const char *exit = cli_text(args, "--exit");
    pogo_solve_options options = {.size = sizeof options, .level = args->operand, .progress = show_progress};
    options.seconds = (double)cli_number(args, "--seconds", 1, MAX_SECONDS);
    options.max_ticks = (int64_t)cli_number(args, "--ticks", 1, INT64_MAX);
    options.threads = (size_t)cli_number(args, "--threads", 1, MAX_THREADS);
    options.seed = cli_number(args, "--seed", 0, UINT64_MAX);
    options.difficulty = cli_difficulty(args);
    options.exit = exit && strcmp(exit, "ordinary") == 0 ? "" : exit;
    options.all_pickups = cli_has(args, "--pickups") || cli_has(args, "--map");
    return options;
}

static void print_exit(const char *exit) {
    if (*exit)
        printf("the exit \"%s\"", exit);
    else
        printf("the ordinary exit");
}

static void print_outcome(const pogo_solution *solution, const pogo_solve_options *options) {
    const pogo_solve_progress *totals = pogo_solution_totals(solution);
    const char *exit = pogo_solution_exit(solution);
    if (exit) {
        printf("%s: won by ", options->level);
        print_exit(exit);
        printf(" in %" PRId32 " ticks (%.1f s of play).\n", totals->route_ticks,
               (double)totals->route_ticks / TICKS_PER_SECOND);
        printf("The first win took %.1f s to find, and was %" PRId32 " ticks long.\n", totals->first_win_seconds,
               totals->first_route_ticks);
    } else {
        printf("%s: gave up. There may still be a way: allow more --seconds, or see how far it got with --map.\n",
               options->level);
    }
    for (size_t i = 0; !exit && pogo_solution_exit_seen(solution, i); i++) {
        printf("It did reach ");
        print_exit(pogo_solution_exit_seen(solution, i));
        printf(".\n");
    }
    printf("Tried %" PRId64 " ticks in %.1f s, and reached %zu places and %zu of %zu pickups.\n", totals->ticks,
           totals->seconds, totals->places, totals->pickups_reached, totals->pickup_count);
}

static void print_missed(const pogo_solution *solution) {
    double x, y;
    const char *kind;
    for (size_t i = 0; (kind = pogo_solution_missed(solution, i, &x, &y)); i++)
        printf("Never reached: %s at %.10g, %.10g\n", kind, x, y);
}

static bool solve(const cli_args *args, pogo_game *game, pogo_solve_options options, pogo_report *log) {
    const char *replay = cli_text(args, "--output"), *map = cli_text(args, "--map");
    options.context = &(watcher){cli_catch_interrupts(), REPORT_SECONDS};
    pogo_solution *solution = pogo_solve(game, &options, log);
    if (!solution)
        return false;
    print_outcome(solution, &options);
    if (options.all_pickups)
        print_missed(solution);
    bool good =
        pogo_solution_exit(solution) && (!replay || pogo_solution_record(solution, replay, args->write_flags, log));
    good &= !map ||
            (pogo_may_draw(game, options.level, map, args->write_flags, log) && pogo_solution_draw(solution, map, log));
    pogo_solution_destroy(solution);
    return good;
}

static int execute(cli_args *args, pogo_report *log) {
    pogo_solve_options options = read_flags(args);
    if (args->refused)
        return EXIT_USAGE;
    const char *replay = cli_text(args, "--output"), *map = cli_text(args, "--map");
    if (replay && map && strcmp(replay, map) == 0)
        return cli_usage_error(args, "--output and --map name the same file. Give each its own.");
    if (replay && !pogo_may_write(replay, POGO_REPLAY_FILE, args->write_flags, log))
        return EXIT_FAILED;
    pogo_game *game = pogo_game_load(&args->game, log);
    cli_print_report(log);
    bool good = game && (!map || pogo_may_draw(game, options.level, map, args->write_flags, log)) &&
                solve(args, game, options, log);
    pogo_game_destroy(game);
    return good ? EXIT_DONE : EXIT_FAILED;
}

const cli_command cli_solve = {"solve", "LEVEL", "Searches for a way to finish a level.", flags, execute};
