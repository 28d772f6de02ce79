/* check.c: the order of the checks. Each goes on past what the others found. */
#include "author/check/checker.h"
#include "files/path.h"
#include "game/campaign.h"
#include "map/tiled/tiled.h"
#include "sim/sheet.h"

/* Scripts and maps that were saved just beside their folder, or in one that is nearly its name, do nothing. */
static void check_strays(checker *c) {
    vfs_listing all;
    if (!vfs_list(content_files(c->game), &c->pool, "", "lua tmx tmj", &all, c->log))
        return;
    for (size_t i = 0; i < all.count; i++) {
        const vfs_file *file = all.files[i];
        if (strchr(file->path, '/') && !vfs_is_under(file->path, "actor script scripts level map maps"))
            continue;
        bool is_script = vfs_has_type(file->path, "lua");
        if (!is_script && tiled_is_level(content_files(c->game), file, c->log))
            report_warning(c->log, (origin){file->display, 0}, "this map is not a level. Move it to levels/.");
        else if (is_script && c->definition_errors == 0 && !content_has_run(c->game, file->display))
            report_warning(c->log, (origin){file->display, 0}, "this script is never run. Move it to actors/.");
    }
}

static int32_t count_frames(checker *c, const sheet_def *sheet) {
    int32_t width = 0, height = 0;
    return measure_image(c, sheet->image, &width, &height) ? sheet_frame_count(sheet, width, height) : 0;
}

static bool set_up(checker *c) {
    size_t kinds = (size_t)c->defs->kind_count, levels = (size_t)content_presentation(c->game)->level_count;
    c->kinds = arena_alloc(&c->pool, kinds, sizeof *c->kinds);
    c->reach.kinds = arena_alloc(&c->pool, kinds, sizeof *c->reach.kinds);
    c->routes.order = arena_alloc(&c->pool, levels, sizeof *c->routes.order);
    c->routes.is_reached = arena_alloc(&c->pool, levels, sizeof *c->routes.is_reached);
    c->cutscenes = arena_alloc(&c->pool, (size_t)c->defs->cutscene_count, sizeof *c->cutscenes);
    if (!c->kinds || !c->cutscenes || !c->reach.kinds || !c->routes.order || !c->routes.is_reached)
        return report_no_memory(c->log);
    for (const kind_def *kind = c->defs->kinds; kind < c->defs->kinds + kinds; kind++)
        *facts_of(c, kind) = (kind_facts){find_traits(c, kind, ANY_HOOK), count_frames(c, &kind->sheet)};
    return !c->log->out_of_memory;
}

static bool varies_by_difficulty(const level *lv) {
    for (int32_t i = 0; i < lv->object_count; i++)
        if (lv->objects[i].absent_on)
            return true;
    return false;
}

static void check_level(checker *c, const level_info *info, bool is_reached) {
    content_level *loaded = content_load_level(c->game, info->name, c->log);
    c->routes.is_unknown |= !loaded && is_reached;
    c->has_broken_level |= !loaded;
    if (!loaded)
        return;
    check_links(c, loaded);
    check_winning(c, loaded);
    cutscenes_note(c, loaded->level);
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        if (i != DIFFICULTY_NORMAL && !varies_by_difficulty(loaded->level))
            continue;
        reach_find(c, loaded->level, (difficulty)i, false);
        exits_note(c, loaded->level);
        if (is_reached)
            routes_follow(c, loaded);
        world *w = world_create(c->memory, c->defs, loaded->level, &(world_start){.difficulty = (difficulty)i}, c->log);
        if (w) {
            check_walls(c, w);
            dry_run_level(c, w);
        }
        world_destroy(w);
    }
    content_level_free(loaded);
}

/* In the order in which a player could get to them, and then the rest. */
static void check_levels(checker *c) {
    const presentation *shown = content_presentation(c->game);
    routes_add(c, content_find_level(c->game, MAP_LEVEL) ? MAP_LEVEL : shown->first_level);
    c->routes.is_unknown = c->definition_errors > 0;
    for (int32_t i = 0; i < c->routes.count && !must_stop(c); i++)
        check_level(c, c->routes.order[i], true);
    for (int32_t i = 0; i < shown->level_count && !must_stop(c); i++)
        if (!c->routes.is_reached[i]) {
            check_level(c, &shown->levels[i], false);
            routes_report(c, &shown->levels[i]);
        }
}

static void check_content(checker *c, check_summary *summary) {
    const presentation *shown = content_presentation(c->game);
    *summary = (check_summary){c->defs->kind_count, shown->level_count};
    check_strays(c);
    check_media_files(c);
    check_texts(c);
    if (!set_up(c))
        return;
    c->is_endless = game_is_endless(c);
    check_levels(c);
    for (int32_t i = 0; i < c->defs->kind_count && !must_stop(c); i++)
        if (c->kinds[i].does.has_script)
            dry_run_kind(c, &c->defs->kinds[i]);
    /* With a definition missing, every replay would only tell of that again. */
    if (c->definition_errors == 0)
        summary->replays = check_replays(c);
    for (int32_t i = 0; i < c->defs->kind_count && !must_stop(c); i++)
        check_names(c, &c->defs->kinds[i]);
    for (int32_t i = 0; i < shown->hud_count; i++)
        check_lone_hook(c, shown->huds[i].draw);
    check_cutscenes(c);
}

bool check_game(const allocator *memory, const content_options *options, const atomic_bool *cancelled,
                check_summary *summary, report *log) {
    size_t errors = log->errors;
    content_options checking = *options;
    checking.checking = true;
    checking.print = NULL;
    *summary = (check_summary){0};
    checker c = {memory, {.memory = memory}, .probe = options->probe, .log = log, .cancelled = cancelled};
    c.failures.memory = c.drawing.pool.memory = memory;
    c.game = content_load(memory, &checking, log);
    if (!c.game)
        return false;
    c.defs = content_definitions(c.game);
    c.definition_errors = log->errors - errors;
    c.definition_problems = log->count;
    check_content(&c, summary);
    check_past(&c, checking);
    draw_list_free(&c.drawing);
    image_cache_destroy(c.images);
    report_clear(&c.failures);
    mem_free(memory, c.reach.texts);
    mem_free(memory, c.snapshot);
    arena_free(&c.pool);
    content_free(c.game);
    return log->errors == errors;
}
