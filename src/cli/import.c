/* pogo import: makes a game of the user's own copy of a DOS one. */
#include "cli.h"

#include "pogo/import.h"

#include <stdio.h>

static const cli_flag flags[] = {
    {"--output", "OUT", "the folder to write the game in, which must be new or empty", "-o"},
    {"--patch", "FILE", "a mod's patch script (default: the one that its batch file runs, or the only one)"},
    {0},
};

typedef struct {
    const volatile sig_atomic_t *interrupted;
    bool has_started;
} progress_line;

/* The line only grows, so it reads as well in a log as on a terminal. */
static bool show_progress(void *context, const char *step, int done, int total) {
    progress_line *line = context;
    fprintf(stderr, "%s%s %d%%", line->has_started ? ", " : "", step, 100 * done / total);
    fflush(stderr);
    line->has_started = true;
    return !*line->interrupted;
}

static int import(cli_args *args, pogo_report *log) {
    progress_line line = {0};
    const char *output = cli_text(args, "--output");
    if (!output || !*output || !*args->operand)
        return cli_usage_error(args, "name the folder or zip to read, and with -o the folder to write.");
    if (cli_names_game(args))
        return cli_usage_error(args, "an import makes a game of its own. Leave out --game and --mod.");
    line.interrupted = cli_catch_interrupts();
    pogo_import_options options = {sizeof options, args->operand, output, cli_text(args, "--patch"),
                                   show_progress,  &line};
    bool imported = pogo_import(&options, log);
    fputs(imported ? ", done\n" : line.has_started ? "\n" : "", stderr);
    if (!imported)
        return EXIT_FAILED;
    cli_print_report(log);
    const char *quote = cli_quote(output);
    printf("Imported the game to %s.\n  Play it:  pogo play --game %s%s%s\n  Mod it:   pogo new my-mod --game %s%s%s\n",
           output, quote, output, quote, quote, output, quote);
    return EXIT_DONE;
}

const cli_command cli_import = {"import", "DIR|ZIP",
                                "Makes a game of your own copy of Commander Keen 4, or of a mod of it.", flags, import};
