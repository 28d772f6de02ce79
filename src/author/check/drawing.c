/* drawing.c: a dry run's `draw` hooks. Nothing is painted, but each picture that they name is looked at. */
#include "author/check/dry_run.h"
#include "media/scene.h"

static void run_hooks(const checker *c, draw_list *list, const world *w) {
    const presentation *shown = content_presentation(c->game);
    for (const actor *a = w->actors; a < w->actors + w->now.slots_used; a++)
        if (a->kind && a->action->hooks[HOOK_DRAW] && actor_in_play(a) && a->visible &&
            scene_runs_hooks_of(w, a, world_view(w)))
            draw_list_run(list, a->action->hooks[HOOK_DRAW], a);
    /* The room that a kind is tried in is no level. */
    for (int32_t i = 0; *w->level->name && i < shown->hud_count; i++)
        if (shown->huds[i].draw && hud_is_shown(&shown->huds[i], w->level->name))
            draw_list_run(list, shown->huds[i].draw, NULL);
}

static bool has_images(checker *c) {
    c->images = c->images ? c->images : image_cache_create(c->memory, content_files(c->game));
    if (!c->images)
        world_fail_no_memory(&c->drawing.copy);
    return c->images;
}

int64_t dry_run_draw(checker *c, world *w) {
    draw_list *list = &c->drawing;
    draw_list_begin(list, w, (point){w->now.camera.x, w->now.camera.y});
    run_hooks(c, list, w);
    for (size_t i = 0; i < list->count && !list->copy.failed; i++)
        if ((list->commands[i].type == DRAW_IMAGE || list->commands[i].type == DRAW_SPRITE) && has_images(c))
            command_picture(list, c->images, &list->commands[i]);
    if (w->now.speech_count > 0 && has_images(c))
        scene_load_portrait(list, c->images);
    if (list->copy.failed == FAILURE_NO_MEMORY)
        world_fail_no_memory(w);
    else if (list->copy.failed)
        world_fail(w, "%s", list->copy.failure);
    return list->copy.script_cost;
}
