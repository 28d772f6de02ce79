/* pogo run: steps a level with no window or sound. */
#include "cli.h"

#include "pogo/render.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MAX_TICKS = 1 << 25 };

static const cli_flag flags[] = {
    {"--input", "FILE", "buttons to hold, in lines such as \"12 right jump\""},
    {"--replay", "FILE", "play a replay, and check that it still matches"},
    {"--load", "FILE", "go on from a save"},
    {"--ticks", "N", "stop after N further ticks (default: at the end of the input or replay)"},
    {"--players", "N", "how many play, from 1 to 4; in the input, \"|\" parts their buttons"},
    {"--seed", "N", "the seed of the random numbers (default: 0)"},
    {"--difficulty", "NAME", "easy, normal or hard (default: normal)"},
    {"--trace", "FILE", "write a line of JSON for each tick; - is standard output"},
    {"--screenshot", "PNG", "draw the last tick"},
    {"--record", "FILE", "write a replay"},
    {"--save", "FILE", "save the last tick"},
    {"--force", NULL, "let an output replace any file, even a win"},
    {0},
};

typedef struct {
    const cli_args *args;
    pogo_report *log;
    pogo_world_options options;
    uint64_t ticks;
    pogo_input *input;
    pogo_game *game;
    pogo_world *world;
    FILE *trace;
} run;

static const char *trace_file(const cli_args *args) {
    const char *path = cli_text(args, "--trace");
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

static void check_outputs_differ(cli_args *args) {
    enum { FILES = 5 };
    static const char *const names[FILES] = {"--record", "--save", "--trace", "--screenshot", "--input"};
    for (int i = 0; i < FILES; i++)
        for (int k = i + 1; k < FILES; k++) {
            const char *one = cli_text(args, names[i]), *other = cli_text(args, names[k]);
            if (one && other && strcmp(one, other) == 0 && strcmp(one, "/dev/null") != 0)
                cli_usage_error(args, "%s and %s both name %s. Give each a file of its own.", names[i], names[k], one);
        }
}

static void read_flags(run *r, cli_args *args) {
    if (cli_has(args, "--replay") && (cli_has(args, "--input") || cli_has(args, "--load")))
        cli_usage_error(args,
                        "a replay has its own start and buttons, so --replay goes with neither --input nor --load.");
    else if ((cli_has(args, "--replay") || cli_has(args, "--load")) &&
             (cli_has(args, "--seed") || cli_has(args, "--difficulty")))
        fprintf(stderr, "pogo run: warning: a save or replay keeps its own seed and difficulty.\n");
    check_outputs_differ(args);
    r->options.flags = cli_has(args, "--record") ? POGO_RECORDS : 0;
    r->options.players = cli_players(args);
    r->ticks = cli_number(args, "--ticks", 0, MAX_TICKS);
    r->options.seed = cli_number(args, "--seed", 0, UINT64_MAX);
    r->options.difficulty = cli_difficulty(args);
}

static bool may_write(const run *r, const char *path, pogo_file type) {
    return !path || pogo_may_write(path, type, r->args->write_flags, r->log);
}

static bool may_draw(const run *r) {
    const char *path = cli_text(r->args, "--screenshot");
    return !path || pogo_world_may_draw(r->world, path, r->args->write_flags, r->log);
}

static bool load(run *r) {
    const char *input = cli_text(r->args, "--input"), *replay = cli_text(r->args, "--replay");
    const char *save = cli_text(r->args, "--load");
    if (!may_write(r, cli_text(r->args, "--record"), POGO_REPLAY_FILE) ||
        !may_write(r, cli_text(r->args, "--save"), POGO_SAVE_FILE) ||
        !may_write(r, trace_file(r->args), POGO_TRACE_FILE))
        return false;
    r->game = pogo_game_load(&r->args->game, r->log);
    r->world = !r->game ? NULL
               : replay ? pogo_world_replay(r->game, replay, &r->options, r->log)
               : save   ? pogo_world_load(r->game, save, &r->options, r->log)
                        : pogo_world_create(r->game, &r->options, r->log);
    unsigned players = r->world ? pogo_world_players(r->world) : (1U << POGO_MAX_PLAYERS) - 1;
    r->input = input ? pogo_input_read_players(input, players, r->log) : NULL;
    if (!r->world || (input && !r->input))
        return false;
    if (!cli_has(r->args, "--ticks"))
        r->ticks = (uint64_t)(replay ? pogo_world_length(r->world) : input ? pogo_input_length(r->input) : 0);
    return may_draw(r);
}

static bool trace_failed(const run *r) {
    fprintf(stderr, "%s: cannot write the trace: %s.\n",
            r->trace == stdout ? "standard output" : cli_text(r->args, "--trace"), strerror(errno));
    return false;
}

static bool open_trace(run *r) {
    if (!cli_has(r->args, "--trace"))
        return true;
    r->trace = trace_file(r->args) ? fopen(trace_file(r->args), "wb") : stdout;
    return r->trace || trace_failed(r);
}

static bool trace_tick(const run *r) {
    if (!r->trace)
        return true;
    const char *line = pogo_world_trace(r->world, r->log);
    return line && ((fputs(line, r->trace) != EOF && fputc('\n', r->trace) != EOF) || trace_failed(r));
}

static bool close_trace(const run *r) {
    if (!r->trace)
        return true;
    bool reported = ferror(r->trace);
    return (r->trace == stdout ? fflush(stdout) : fclose(r->trace)) == 0 || reported || trace_failed(r);
}

static bool step(const run *r, int32_t index) {
    int32_t tick = pogo_world_tick(r->world);
    if (tick < pogo_world_length(r->world))
        return pogo_world_seek(r->world, tick + 1, r->log);
    return r->input ? pogo_input_step(r->input, index, r->world, r->log) : pogo_world_step(r->world, 0, r->log);
}

static bool step_all(const run *r, const volatile sig_atomic_t *interrupted) {
    bool good = trace_tick(r);
    for (int32_t i = 0; good && (uint64_t)i < r->ticks && pogo_world_status(r->world) == POGO_PLAYING && !*interrupted;
         i++)
        good = step(r, i) && trace_tick(r);
    return good;
}

/* A run that failed still leaves its replay, which shows the failure again, unless that came from a replay. */
static bool write_files(const run *r, bool good) {
    const char *record = cli_text(r->args, "--record"), *save = cli_text(r->args, "--save");
    const char *screenshot = cli_text(r->args, "--screenshot");
    bool written = true;
    if (record && (good || !cli_has(r->args, "--replay")))
        written &= pogo_world_record(r->world, record, r->args->write_flags | POGO_KEEP_WIN, r->log);
    if (save && good)
        written &= pogo_world_save(r->world, save, r->args->write_flags, r->log);
    if (screenshot && good)
        written &= may_draw(r) && pogo_world_screenshot(r->world, screenshot, r->log);
    return written;
}

static void print_summary(const run *r, bool interrupted) {
    static const char *const endings[] = {[POGO_PLAYING] = "playing", [POGO_WON] = "won", [POGO_DEAD] = "dead"};
    if (r->trace != stdout)
        printf("%s: %s at tick %" PRId32 ", hash %016" PRIx64 "\n", pogo_world_level(r->world),
               endings[pogo_world_status(r->world)], pogo_world_tick(r->world), pogo_world_hash(r->world));
    if (interrupted)
        fprintf(stderr, "pogo run: interrupted at tick %" PRId32 ".\n", pogo_world_tick(r->world));
}

static bool play_through(run *r) {
    cli_print_report(r->log);
    const volatile sig_atomic_t *interrupted = cli_catch_interrupts();
#ifdef SIGPIPE
    /* With files to finish, a reader of the trace that leaves early must not end the program. */
    if (cli_has(r->args, "--record") || cli_has(r->args, "--save"))
        signal(SIGPIPE, SIG_IGN);
#endif
    if (!open_trace(r))
        return false;
    bool good = step_all(r, interrupted);
    good &= close_trace(r);
    good = write_files(r, good) && good;
    if (good)
        print_summary(r, *interrupted);
    return good;
}

static int execute(cli_args *args, pogo_report *log) {
    run r = {args, log, {.size = sizeof r.options, .level = args->operand}};
    read_flags(&r, args);
    if (args->refused)
        return EXIT_USAGE;
    bool good = load(&r) && play_through(&r);
    pogo_world_destroy(r.world);
    pogo_game_destroy(r.game);
    pogo_input_destroy(r.input);
    return good ? EXIT_DONE : EXIT_FAILED;
}

const cli_command cli_run = {"run", "[LEVEL]", "Steps a level with no window or sound, as fast as it can.", flags,
                             execute};
