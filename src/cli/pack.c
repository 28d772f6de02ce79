/* pogo pack: makes a mod ready to share, or a game ready to play. */
#include "cli.h"

#include "pogo/pack.h"

#include <stdio.h>
#include <string.h>

static const cli_flag flags[] = {
    {"--output", "OUT", "what to write: a zip if it ends in .zip, or else a folder", "-o"},
    {"--for", "SYSTEM", "web, windows or linux: pack the game, with any mods on (default: the last mod alone)"},
    {"--runtimes", "DIR", "the folder of runtimes (default: the one that came with Pogo)"},
    {0},
};

static int pack(cli_args *args, pogo_report *log) {
    pogo_pack_options options = {sizeof options, cli_text(args, "--output"), cli_text(args, "--for"),
                                 cli_text(args, "--runtimes")};
    const char *system = options.system;
    if (system && strcmp(system, "web") != 0 && strcmp(system, "windows") != 0 && strcmp(system, "linux") != 0)
        return cli_usage_error(args, "--for takes web, windows or linux, not \"%s\".", system);
    if (!system && args->game.mod_count == 0)
        return cli_usage_error(args, "give --mod to pack a mod, or --for web, windows or linux to pack the game.");
    if (!options.output)
        return cli_usage_error(args, "name the zip or folder to write with -o.");
    if (!pogo_pack(&args->game, &options, log))
        return EXIT_FAILED;
    cli_print_report(log);
    printf("Packed the %s%s in %s.\n", system ? "game for " : "mod", system ? system : "", options.output);
    return EXIT_DONE;
}

const cli_command cli_pack = {"pack", NULL, "Packs a mod to share, or a game that runs with nothing installed.", flags,
                              pack};
