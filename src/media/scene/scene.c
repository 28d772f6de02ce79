#include "files/probe.h"
#include "media/scene/parts.h"
#include "sim/camera.h"

scene *scene_create(const allocator *memory, image_cache *images, const tilemap *map, const definitions *defs,
                    report *log) {
    scene *s = mem_alloc(memory, 1, sizeof *s);
    if (!s) {
        report_no_memory(log);
        return NULL;
    }
    *s = (scene){.pool.memory = memory, .map = map, .images = images, .list.pool.memory = memory};
    if (layers_load(s, images, log) && (!defs || (sprites_load(s, images, defs, log) && particles_load(s, defs, log))))
        return s;
    scene_destroy(s);
    return NULL;
}

void scene_destroy(scene *s) {
    if (!s)
        return;
    const allocator *memory = s->pool.memory;
    mem_free(memory, s->actors);
    mem_free(memory, s->sleepers);
    draw_list_free(&s->list);
    for (size_t i = 0; i < s->dyed_count; i++)
        bitmap_free(&s->dyed[i]);
    bitmap_free(&s->scratch);
    arena_free(&s->pool);
    mem_free(memory, s);
}

bitmap *scene_scratch(scene *s, const bitmap *like) {
    if (s->scratch.width != like->width || s->scratch.height != like->height) {
        bitmap_free(&s->scratch);
        if (!bitmap_init(&s->scratch, s->pool.memory, like->width, like->height))
            world_fail_no_memory(&s->list.copy);
    }
    s->scratch.clip = bitmap_bounds(like);
    return s->scratch.pixels ? &s->scratch : NULL;
}

/* With a world, its actors have been gathered. */
static void draw_level(scene *s, const viewpoint *view) {
    size_t next = 0, count = view->w ? s->actor_count : 0;
    /* Actors may stand above the last layer. */
    for (int32_t layer = 0; layer <= s->map->layer_count; layer++) {
        if (layer < s->map->layer_count)
            layers_draw(s, view, layer);
        sprites_draw_ghosts(s, view, layer);
        for (; next < count && s->actors[next].layer <= layer; next++) {
            sprites_draw(s, view, &s->actors[next]);
            commands_paint(s, view, s->actors[next].first_command, s->actors[next].end_command);
        }
    }
}

static point shown_at(const void *context, const actor *a) {
    const viewpoint *view = context;
    pixel_point at = between_actor(view->w, a, view->options.blend);
    return (point){PX(at.x), PX(at.y)};
}

/* Returns where the commands of the HUDs start. */
static size_t run_hooks(scene *s, const viewpoint *view) {
    draw_list *list = &s->list;
    const presentation *shown = view->options.shown;
    list->darkness = view->options.darkness;
    const value *lives = view->options.lives;
    bool has_lives = lives && lives->type != VALUE_LIST && shown && shown->lives_var != NONE;
    list->lives_var = has_lives ? &view->w->vars[shown->lives_var] : NULL;
    list->lives = lives ? *lives : (value){0};
    list->shown_at = shown_at;
    list->context = view;
    for (size_t i = 0; s->has_hooks && i < s->actor_count; i++) {
        const actor *a = &view->w->actors[s->actors[i].slot];
        s->actors[i].first_command = list->count;
        draw_list_run(list, a->action->hooks[HOOK_DRAW], a);
        s->actors[i].end_command = list->count;
    }
    size_t first_of_hud = list->count;
    for (int32_t i = 0; shown && i < shown->hud_count; i++)
        if (shown->huds[i].draw && hud_is_shown(&shown->huds[i], view->w->level->name))
            draw_list_run(list, shown->huds[i].draw, NULL);
    return first_of_hud;
}

static pixel_point view_corner(const world *w, const scene_options *options) {
    pixel_point corner = between_camera(w, options->blend);
    bool shakes = !options->steady && w->now.status == STATUS_PLAYING;
    point shake = shakes ? shake_offset(&w->now.effects.shake, w->now.tick) : (point){0, 0};
    return (pixel_point){corner.x + shake.x, corner.y + shake.y};
}

/* A shake, or a map that is smaller than the view, would show it. */
static void cover_border(const viewpoint *view, argb colour) {
    bitmap *to = view->to;
    rect shown = camera_bounds(view->w);
    int32_t left = shown.left / FIXED_ONE - view->corner.x, right = shown.right / FIXED_ONE - view->corner.x;
    int32_t top = shown.top / FIXED_ONE - view->corner.y, bottom = shown.bottom / FIXED_ONE - view->corner.y;
    const pixel_rect sides[] = {{0, 0, left, to->height},
                                {right, 0, to->width - right, to->height},
                                {0, 0, to->width, top},
                                {0, bottom, to->width, to->height - bottom}};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (sides[i].width > 0 && sides[i].height > 0)
            draw_fill(to, sides[i], colour);
}

void scene_load_portrait(draw_list *list, image_cache *images) {
    const world_state *now = &list->copy.now;
    const char *path = now->speech_count > 0 ? now->speeches[0].portrait : NULL;
    report problems = {.memory = list->pool.memory};
    if (path && !image_cache_get(images, path, &problems)) {
        if (problems.out_of_memory)
            world_fail_no_memory(&list->copy);
        world_fail(&list->copy, "%s It is the portrait of a speech.", report_first_error(&problems));
    }
    report_clear(&problems);
}

bool scene_draw(scene *s, bitmap *to, const world *w, const scene_options *options) {
    pixel_point corner = view_corner(w, options);
    viewpoint view = {to, corner, w, {corner.x + to->width / 2.0, corner.y + to->height / 2.0}, .options = *options};
    draw_list_begin(&s->list, w, (point){PX(corner.x), PX(corner.y)});
    s->painted = 0;
    if (!sprites_gather(s, &view))
        world_fail_no_memory(&s->list.copy);
    size_t first_of_hud = run_hooks(s, &view);
    scene_load_portrait(&s->list, s->images);

    argb background = pixel_from_argb(argb_from_tiled(s->map->background)) | ARGB_BLACK;
    draw_clear(to, background);
    draw_level(s, &view);
    particles_draw(s, &view);
    if (w->level->camera_border > 0)
        cover_border(&view, background);
    light_draw(s, &view, first_of_hud);
    view.corner = (pixel_point){0, 0};
    commands_paint(s, &view, first_of_hud, s->list.count);
    return !s->list.copy.failed;
}

bool scene_report(const scene *s, report *log) {
    const world *copy = &s->list.copy;
    if (copy->failed == FAILURE_NO_MEMORY)
        return report_no_memory(log);
    return !copy->failed || report_error(log, NOWHERE, "%s", copy->failure);
}

bool scene_draw_whole(scene *s, const world *w, bitmap *whole, pixel_point *corner, report *log) {
    const tilemap *map = s->map;
    map_area canvas = map->canvas;
    *whole = (bitmap){0};
    if (max_of(canvas.width, canvas.height) > MAX_IMAGE_SIDE ||
        (int64_t)canvas.width * canvas.height > MAX_IMAGE_PIXELS)
        return report_error(log, (origin){map->file->display, 0},
                            "a picture of this map would be %d x %d px, past the limit for an image of 16,384 px a "
                            "side and 64M px in all. \"pogo run --screenshot\" shows one view of it.",
                            canvas.width, canvas.height);
    viewpoint view = {.to = whole, .corner = {canvas.x, canvas.y}, .w = w, .whole = true, .options.blend = BLEND_NOW};
    if (w) {
        pixel_point seen = between_camera(w, BLEND_NOW);
        view.centre = (map_point){seen.x + w->defs->view_width / 2.0 / FIXED_ONE,
                                  seen.y + w->defs->view_height / 2.0 / FIXED_ONE};
    }
    if (!bitmap_init(whole, s->pool.memory, canvas.width, canvas.height) || (w && !sprites_gather(s, &view))) {
        bitmap_free(whole);
        return report_no_memory(log);
    }
    draw_level(s, &view);
    if (corner)
        *corner = view.corner;
    return true;
}
