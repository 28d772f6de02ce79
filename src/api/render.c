#include "pogo/render.h"

#include "api/api.h"
#include "game/outputs.h"
#include "media/screenshot.h"

API_ENDS_WITH(pogo_render_options, difficulty);

bool pogo_render(pogo_game *game, const pogo_render_options *options, const char *path, pogo_report *log) {
    pogo_render_options chosen;
    world_start start = {0};
    if (!api_read_options(&chosen, sizeof chosen, options, "pogo_render_options", log) ||
        !api_difficulty(chosen.difficulty, &start.difficulty, log))
        return false;
    content_level *loaded = chosen.no_objects ? content_load_map(game->content, chosen.level, log)
                                              : content_load_level(game->content, chosen.level, log);
    if (!loaded)
        return false;
    world *w = loaded->level ? world_create(log->memory, content_definitions(game->content), loaded->level, &start, log)
                             : NULL;
    bool written = (w || !loaded->level) &&
                   screenshot_write_whole(log->memory, content_files(game->content), loaded->map, w, path, log);
    world_destroy(w);
    content_level_free(loaded);
    return written;
}

bool pogo_may_draw(pogo_game *game, const char *level_name, const char *path, unsigned flags, pogo_report *log) {
    return output_check_picture(game->content, level_name, path, flags & POGO_OVERWRITE, log);
}

bool pogo_world_may_draw(const pogo_world *w, const char *path, unsigned flags, pogo_report *log) {
    const play *p = api_play(w, log);
    return p && pogo_may_draw(w->game, play_level(p)->source, path, flags, log);
}
