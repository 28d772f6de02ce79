/* pogo check: finds every problem in a game or mod. */
#include "cli.h"

#include "pogo/check.h"

#include <stdio.h>

static void print_count(size_t count, const char *noun, const char *after) {
    printf("%zu %s%s%s", count, noun, count == 1 ? "" : "s", after);
}

bool cli_take_folder(cli_args *args) {
    if (!args->operand)
        return true;
    if (!args->game.folder && pogo_is_whole_game(&args->game, args->operand)) {
        args->game.folder = args->operand;
        return true;
    }
    args->mods[args->game.mod_count++] = args->operand;
    return args->game.mod_count == 1;
}

static int check(cli_args *args, pogo_report *log) {
    pogo_check_summary seen = {.size = sizeof seen};
    if (!cli_take_folder(args))
        return cli_usage_error(args, "to check several mods, put --mod before each.");
    bool is_good = pogo_check(&args->game, &seen, log);
    size_t problems = pogo_report_count(log), errors = 0;
    for (size_t i = 0; i < problems; i++)
        errors += pogo_report_is_error(log, i);
    cli_print_report(log);
    printf("Checked %s", cli_names_game(args) ? "" : "the demo's ");
    print_count(seen.kinds, "kind", ", ");
    print_count(seen.levels, "level", " and ");
    print_count(seen.replays, "replay", ": ");
    if (problems == 0) {
        printf("no problems.\n");
    } else {
        print_count(errors, "error", ", ");
        print_count(problems - errors, "warning", ".\n");
    }
    return is_good ? EXIT_DONE : EXIT_FAILED;
}

const cli_command cli_check = {"check", "[DIR]", "Finds every problem in a game or a mod.", NULL, check};
