/* pogo archive: keeps a release of a game in its past/. */
#include "cli.h"

#include "pogo/archive.h"

#include <stdio.h>

static int archive(cli_args *args, pogo_report *log) {
    if (!args->game.folder || args->game.mod_count > 0)
        return cli_usage_error(args, "a release is of one game, with no mods. Name its folder with --game alone.");
    if (!pogo_archive(&args->game, args->operand, log))
        return EXIT_FAILED;
    printf("Wrote past/%s.zip. Keep it in every later release of the game.\n", args->operand);
    return EXIT_DONE;
}

const cli_command cli_archive = {"archive", "NAME", "Keeps this release of a game, so that its saves outlive changes.",
                                 NULL, archive};
