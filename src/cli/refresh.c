/* pogo refresh: brings a mod's or game's files for editors up to date. */
#include "cli.h"

#include "pogo/new.h"

#include <stdio.h>

static int refresh(cli_args *args, pogo_report *log) {
    if ((args->operand && args->game.mod_count > 0) || !cli_take_folder(args))
        return cli_usage_error(args, "put --mod before each mod. The last is the one that is refreshed.");
    if (!cli_names_game(args))
        return cli_usage_error(args, "name the folder of a mod or a game.");
    size_t written = 0;
    if (!pogo_refresh(&args->game, &written, log))
        return EXIT_FAILED;
    if (written == 0)
        printf("Everything is up to date.\n");
    else
        printf("Wrote %zu file%s. If Tiled has the project open, open it again.\n", written, written == 1 ? "" : "s");
    return EXIT_DONE;
}

const cli_command cli_refresh = {"refresh", "[DIR]", "Brings a Tiled project and annotations up to date with the Lua.",
                                 NULL, refresh};
