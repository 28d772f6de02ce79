/* pogo new: starts a mod or a game. */
#include "cli.h"

#include "pogo/new.h"

#include <stdio.h>
#include <string.h>

/* Double quotes keep a path with spaces whole in every desktop's shell. */
static void print_flag(const char *flag, const char *path) {
    const char *quote = strpbrk(path, " '&();<>|#*?") ? "\"" : "";
    printf(" %s %s%s%s", flag, quote, path, quote);
}

static void print_game_flags(const pogo_game_options *game, const char *folder) {
    if (game->folder)
        print_flag("--game", game->folder);
    for (size_t i = 0; i < game->mod_count; i++)
        print_flag("--mod", game->mods[i]);
    print_flag("--mod", folder);
}

static int start_mod(const cli_args *args, pogo_report *log) {
    const char *folder = cli_operand(args);
    char level[POGO_NEW_NAME_SIZE];
    if (!pogo_new_mod(cli_game_options(args), folder, level, log))
        return EXIT_FAILED;
    printf("Started a mod in %s.\n  Play it:   pogo play %s", folder, level);
    print_game_flags(cli_game_options(args), folder);
    printf(" --watch\n  Edit it:   open %s.tiled-project in Tiled, and actors/ in a text editor\n", level);
    printf("  Check it:  pogo check");
    print_game_flags(cli_game_options(args), folder);
    printf("\n");
    return EXIT_DONE;
}

static int start_game(const cli_args *args, pogo_report *log) {
    const char *folder = cli_operand(args);
    if (cli_game_options(args)->folder || cli_game_options(args)->mod_count > 0)
        return cli_usage_error(args, "a standalone game needs no other. Leave out --game and --mod.");
    if (!pogo_new_game(cli_game_options(args), folder, log))
        return EXIT_FAILED;
    printf("Started a game in %s.\n  Play it:   pogo play", folder);
    print_flag("--game", folder);
    printf(" --watch\n  Edit it:   start with README.md and game.lua, and open the .tiled-project in Tiled\n");
    printf("  Check it:  pogo check");
    print_flag("--game", folder);
    printf("\n");
    return EXIT_DONE;
}

static int start(const cli_args *args, pogo_report *log) {
    return cli_has(args, "--standalone") ? start_game(args, log) : start_mod(args, log);
}

static const cli_flag flags[] = {
    {"--standalone", NULL, "Start a whole small game instead, with no tie to the demo."},
    {0},
};

const cli_command cli_new = {"new", "DIR", "Starts a mod, with a level, a creature and a Tiled project.", flags, start};
