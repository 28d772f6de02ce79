/* pogo refresh: brings a mod's or game's files for editors up to date. */
#include "cli.h"

#include "pogo/check.h"
#include "pogo/new.h"

#include <stdio.h>

static int refresh(const cli_args *args, pogo_report *log) {
    pogo_game_options options = *cli_game_options(args);
    const char *path = cli_operand(args);
    if (path && options.mod_count > 0)
        return cli_usage_error(args, "put --mod before each mod. The last is the one that is refreshed.");
    if (!path && !options.folder && options.mod_count == 0)
        return cli_usage_error(args, "name the folder of a mod or a game.");
    if (path && !options.folder && pogo_is_whole_game(&options, path)) {
        options.folder = path;
    } else if (path) {
        options.mods = &path;
        options.mod_count = 1;
    }
    size_t written = 0;
    if (!pogo_refresh(&options, &written, log))
        return EXIT_FAILED;
    if (written == 0)
        printf("Everything is up to date.\n");
    else
        printf("Wrote %zu file%s. If Tiled has the project open, open it again.\n", written, written == 1 ? "" : "s");
    return EXIT_DONE;
}

const cli_command cli_refresh = {"refresh", "[DIR]", "Brings a Tiled project and annotations up to date with the Lua.",
                                 NULL, refresh};
