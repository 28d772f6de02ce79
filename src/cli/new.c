/* pogo new: starts a mod or a game. */
#include "cli.h"

#include "pogo/new.h"

#include <stdio.h>

static void print_flag(const char *flag, const char *path) {
    printf(" %s %s%s%s", flag, cli_quote(path), path, cli_quote(path));
}

static void print_game_flags(const cli_args *args) {
    if (args->game.folder)
        print_flag("--game", args->game.folder);
    for (size_t i = 0; i < args->game.mod_count; i++)
        print_flag("--mod", args->game.mods[i]);
    print_flag(cli_has(args, "--standalone") ? "--game" : "--mod", args->operand);
}

static int start(cli_args *args, pogo_report *log) {
    bool is_game = cli_has(args, "--standalone");
    char level[POGO_NEW_NAME_SIZE] = "";
    if (is_game && cli_names_game(args))
        return cli_usage_error(args, "a standalone game needs no other. Leave out --game and --mod.");
    if (!(is_game ? pogo_new_game(&args->game, args->operand, log)
                  : pogo_new_mod(&args->game, args->operand, level, log)))
        return EXIT_FAILED;
    printf("Started a %s in %s.\n  Play it:   pogo play%s%s", is_game ? "game" : "mod", args->operand,
           is_game ? "" : " ", level);
    print_game_flags(args);
    if (is_game)
        printf(" --watch\n  Edit it:   start with README.md and game.lua, and open the .tiled-project in Tiled\n");
    else
        printf(" --watch\n  Edit it:   open %s.tiled-project in Tiled, and actors/ in a text editor\n", level);
    printf("  Check it:  pogo check");
    print_game_flags(args);
    printf("\n");
    return EXIT_DONE;
}

static const cli_flag flags[] = {
    {"--standalone", NULL, "Start a whole small game instead, with no tie to the demo."},
    {0},
};

const cli_command cli_new = {"new", "DIR", "Starts a mod, with a level, a creature and a Tiled project.", flags, start};
