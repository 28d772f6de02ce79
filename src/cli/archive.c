/* pogo archive: keeps a release of a game in its past/. */
#include "cli.h"

#include "pogo/archive.h"

#include <stdio.h>

static int archive(const cli_args *args, pogo_report *log) {
    const pogo_game_options *game = cli_game_options(args);
    if (!game->folder || game->mod_count > 0)
        return cli_usage_error(args, "a release is of one game, with no mods. Name its folder with --game alone.");
    if (!pogo_archive(game, cli_operand(args), log))
        return EXIT_FAILED;
    printf("Wrote past/%s.zip. Keep it in every later release of the game.\n", cli_operand(args));
    return EXIT_DONE;
}

const cli_command cli_archive = {"archive", "NAME", "Keeps this release of a game, so that its saves outlive changes.",
                                 NULL, archive};
