#include "pogo/render.h"

#include "api/api.h"
#include "game/outputs.h"
#include "media/screenshot.h"

API_ENDS_WITH(pogo_render_options, difficulty);

static bool render_level(content *game, const content_level *loaded, const world_start *start, const char *path,
                         report *log) {
    world *w = loaded->level ? world_create(log->memory, content_definitions(game), loaded->level, start, log) : NULL;
    if (loaded->level && !w)
        return false;
    bool written = screenshot_write_whole(log->memory, content_files(game), loaded->map, w, path, log);
    if (w)
        world_destroy(w);
    return written;
}

bool pogo_render(pogo_game *game, const pogo_render_options *options, const char *path, pogo_report *log) {
    report *problems = &log->problems;
    pogo_render_options chosen;
    world_start start = {0};
    if (!api_read_options(&chosen, sizeof chosen, options, "pogo_render_options", problems) ||
        !api_difficulty(chosen.difficulty, &start.difficulty, problems))
        return false;
    content_level *loaded = chosen.no_objects ? content_load_map(game->content, chosen.level, problems)
                                              : content_load_level(game->content, chosen.level, problems);
    if (!loaded)
        return false;
    bool written = render_level(game->content, loaded, &start, path, problems);
    content_level_free(loaded);
    return written;
}

bool pogo_may_draw(pogo_game *game, const char *level_name, const char *path, unsigned flags, pogo_report *log) {
    return output_check_picture(game->content, level_name, path, flags & POGO_OVERWRITE, &log->problems);
}

bool pogo_world_may_draw(const pogo_world *w, const char *path, unsigned flags, pogo_report *log) {
    const play *p = api_play(w, &log->problems);
    return p && pogo_may_draw(w->game, play_level(p)->source, path, flags, log);
}
