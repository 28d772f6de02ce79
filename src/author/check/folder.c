/* folder.c: whether a folder or zip is a whole game or a mod. The two are laid out alike, and either may be broken. */
#include "author/check/checker.h"

bool is_whole_game(const allocator *memory, const content_options *options, const char *path) {
    content_options alone = {path, .probe = options->probe, options->stock, options->stock_count, .checking = true};
    content_options over = alone;
    over.game = options->game;
    over.mods = &path;
    over.mod_count = 1;
    report as_game = {.memory = memory}, as_mod = as_game;
    content *game = content_load(memory, &alone, &as_game), *modded = NULL;
    bool is_game = game && content_presentation(game)->level_count > 0 && vfs_lookup(content_files(game), "game.lua");
    /* A mod lacks what it borrows, and a game clashes with the one that it is laid over. */
    if (is_game && !content_presentation(game)->id && count_errors(game, &as_game, NULL) > 0) {
        modded = content_load(memory, &over, &as_mod);
        is_game = as_game.errors <= count_errors(modded, &as_mod, NULL);
    }
    content_free(game);
    content_free(modded);
    report_clear(&as_game);
    report_clear(&as_mod);
    return is_game;
}
