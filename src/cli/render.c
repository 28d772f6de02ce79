/* pogo render: draws a whole map. */
#include "cli.h"

#include "pogo/render.h"

static const cli_flag flags[] = {
    {"--output", "PNG", "the picture to write", "-o"},
    {"--no-objects", NULL, "leave out the objects, which then need no known kinds"},
    {"--difficulty", "NAME", "easy, normal or hard (default: normal)"},
    {"--force", NULL, "let --output replace any file"},
    {0},
};

static int render(cli_args *args, pogo_report *log) {
    pogo_render_options options = {
        .size = sizeof options, .level = args->operand, .no_objects = cli_has(args, "--no-objects")};
    const char *path = cli_text(args, "--output");
    if (!path)
        return cli_usage_error(args, "name the picture to write, as in -o map.png.");
    options.difficulty = cli_difficulty(args);
    if (args->refused)
        return EXIT_USAGE;
    pogo_game *game = pogo_game_load(&args->game, log);
    bool written = game && pogo_may_draw(game, options.level, path, args->write_flags, log) &&
                   pogo_render(game, &options, path, log);
    pogo_game_destroy(game);
    return written ? EXIT_DONE : EXIT_FAILED;
}

const cli_command cli_render = {"render", "MAP", "Draws a whole map as a picture.", flags, render};
