/* Finds the actors that are in sight, puts them in order and draws them. */
#include "base/angle.h"
#include "base/hash.h"
#include "media/player_colours.h"
#include "media/scene/parts.h"
#include "sim/sheet.h"

#include <math.h>
#include <stdlib.h>

enum { FULL_FLASH = 255, GENTLE_FLASH = 80, EDGE_ON_WIDTH = 2, GHOST_PALLOR = 120, GHOST_ALPHA = 165 };

/* An actor's `draw` hooks run while it is this near to the view. */
enum { HOOK_REACH = PX(512) };

/* Loading. */

static fixed furthest_reach(const definitions *defs) {
    int64_t furthest = 0;
    for (int32_t i = 0; i < defs->kind_count; i++) {
        int64_t reach = kind_reach(&defs->kinds[i]) * max_of(kind_look(&defs->kinds[i]).scale, FIXED_ONE);
        furthest = reach > furthest ? reach : furthest;
    }
    for (int32_t i = 0; i < defs->weapon_count; i++) {
        const weapon_def *gun = &defs->weapons[i];
        int64_t reach =
            kind_reach(gun->shot) * FIXED_ONE + llabs(gun->muzzle.x) + llabs(gun->muzzle.y) + llabs(gun->reach);
        furthest = gun->show_loaded && reach > furthest ? reach : furthest;
    }
    return (fixed)(furthest < MAX_POSITION ? furthest : MAX_POSITION);
}

static double *list_opacities(arena *pool, const tilemap *map) {
    size_t count = 0;
    for (int32_t i = 0; i < map->layer_count; i++)
        count += (size_t)map->layers[i].object_count;
    double *opacities = arena_alloc(pool, count, sizeof *opacities), *next = opacities;
    for (const map_layer *layer = map->layers; opacities && layer < map->layers + map->layer_count; layer++)
        for (int32_t i = 0; i < layer->object_count; i++)
            if (map_object_is_actor(&layer->objects[i]))
                *next++ = layer->objects[i].opacity;
    return opacities;
}

bool sprites_load(scene *s, image_cache *images, const definitions *defs, report *log) {
    s->reach = furthest_reach(defs);
    s->opacities = list_opacities(&s->pool, s->map);
    s->sheets = arena_alloc(&s->pool, (size_t)defs->kind_count, sizeof *s->sheets);
    s->dyed = arena_alloc(&s->pool, (size_t)defs->kind_count * MAX_PLAYERS, sizeof *s->dyed);
    if (!s->sheets || !s->opacities || !s->dyed)
        return report_no_memory(log);
    s->dyed_count = (size_t)defs->kind_count * MAX_PLAYERS;
    for (int32_t i = 0; i < defs->kind_count; i++) {
        s->sheets[i] = image_cache_get(images, defs->kinds[i].sheet.image, log);
        if (defs->kinds[i].sheet.image && !s->sheets[i])
            return false;
        for (int32_t action = 0; action < defs->kinds[i].action_count; action++)
            s->has_hooks |= defs->kinds[i].actions[action].hooks[HOOK_DRAW] != NULL;
    }
    return true;
}

/* Gathering. */

static bool list_actor(scene *s, const world *w, const actor *a) {
    if (!a->alive || !a->visible)
        return true;
    if (!MEM_RESERVE(s->pool.memory, s->actors, s->actor_capacity, s->actor_count + 1))
        return false;
    s->actors[s->actor_count++] = (listed_actor){actor_layer(w, a), a->z, a->slot};
    return true;
}

/* The shot that shows on the weapon in hand, or NULL. */
static const actor *loaded_shot(const world *w, const actor *wielder) {
    if (wielder->first_shot == NONE || !wielder->visible || wielder->weapon >= wielder->kind->weapon_count ||
        !wielder->kind->weapons[wielder->weapon]->show_loaded)
        return NULL;
    int32_t slot = wielder->first_shot;
    for (int32_t i = 0; i < wielder->weapon && slot != NONE; i++)
        slot = w->extras[slot].shot.next_pool;
    while (slot != NONE && w->actors[slot].shot_state != SHOT_LOADED)
        slot = w->extras[slot].shot.next_shot;
    return slot == NONE ? NULL : &w->actors[slot];
}

bool scene_runs_hooks_of(const world *w, const actor *a, rect view) {
    return a->kind->always_awake || actor_is_hero(w, a) || rect_overlaps(actor_box(a), rect_grown(view, HOOK_REACH));
}

static bool is_in_sight(const scene *s, const world *w, const actor *a, rect sight) {
    rect box = actor_box(a);
    if (a->moved_on == w->now.tick && !a->jerked)
        box = rect_swept(box, a->from_x - a->x, a->from_y - a->y);
    if (s->has_hooks && a->action->hooks[HOOK_DRAW] && scene_runs_hooks_of(w, a, sight))
        return true;
    if (a->look.scale > FIXED_ONE)
        box = rect_grown(box, scale(min_of(s->reach, MAX_BOX) + a->width + a->height, a->look.scale, FIXED_ONE));
    return rect_overlaps(box, sight);
}

static bool list_if_in_sight(scene *s, const world *w, const actor *a, rect sight) {
    if (!is_in_sight(s, w, a, sight) || !actor_in_play(a))
        return true;
    const actor *loaded = loaded_shot(w, a);
    return list_actor(s, w, a) && (!loaded || list_actor(s, w, loaded));
}

static int by_drawing_order(const void *first, const void *second) {
    const listed_actor *a = first, *b = second;
    if (a->layer != b->layer)
        return a->layer < b->layer ? -1 : 1;
    if (a->z != b->z)
        return a->z < b->z ? -1 : 1;
    return sign_of(a->slot - b->slot);
}

bool sprites_gather(scene *s, const viewpoint *view) {
    static const world_set awake[] = {SET_CARRIERS, SET_BODIES, SET_SHOTS};
    const world *w = view->w;
    pixel_point corner = view->corner;
    rect sight = {PX(corner.x), PX(corner.y), PX(corner.x + view->to->width), PX(corner.y + view->to->height)};
    sight = rect_grown(sight, s->reach + PX(2));

    bool all_listed = true;
    s->actor_count = 0;
    for (size_t i = 0; i < COUNT_OF(awake); i++)
        BITSET_EACH (slot, &w->sets[awake[i]]) {
            all_listed = all_listed && list_if_in_sight(s, w, &w->actors[slot], sight);
        }
    all_listed = all_listed && MEM_RESERVE(s->pool.memory, s->sleepers, s->sleeper_capacity, (size_t)w->capacity);
    int32_t sleepers =
        all_listed ? grid_sleepers_in(w, rect_grown(sight, s->has_hooks ? HOOK_REACH : 0), s->sleepers) : 0;
    for (int32_t i = 0; i < sleepers; i++)
        all_listed = all_listed && list_if_in_sight(s, w, &w->actors[s->sleepers[i]], sight);
    if (s->actor_count > 1)
        qsort(s->actors, s->actor_count, sizeof *s->actors, by_drawing_order);
    return all_listed;
}

/* Drawing. */

static bool has_object_box(const actor *a) {
    return a->action->width == 0 && a->action->height == 0;
}

/* Its box on the bitmap, where its x, y is drawn `at`. An object of odd width that lies on whole pixels has its middle
 * on a half, which `at` has rounded up. */
static pixel_rect box_on_bitmap(const actor *a, pixel_point at) {
    int32_t width = max_of((a->width + FIXED_ONE / 2) / FIXED_ONE, 1);
    int32_t height = max_of((a->height + FIXED_ONE / 2) / FIXED_ONE, 1);
    return (pixel_rect){at.x - (width + 1) / 2, at.y - height, width, height};
}

/* Each kind keeps a colour of its own. A trigger's box may cover much of the level, so it is see-through. */
static void draw_plain_box(bitmap *to, const actor *a, pixel_point at, const sprite *look, double size) {
    static const argb colours[] = {0xFFE8504C, 0xFFF09838, 0xFFF0D848, 0xFF68C850, 0xFF40C8B8,
                                   0xFF5098F0, 0xFF9870E8, 0xFFE870C0, 0xFFB88858, 0xFFA8B0C0};
    enum { EDGE_SHADE = 128, SEE_THROUGH = 96 };
    argb colour = colours[hash_text(HASH_START, a->kind->name) % COUNT_OF(colours)];
    colour += pixel_scaled(ARGB_WHITE - colour, look->whiten);
    argb edge = pixel_scaled(colour, EDGE_SHADE) | ARGB_BLACK;
    if (has_object_box(a) && !a->solid && !a->kind->carrier)
        colour = argb_with_alpha(colour, SEE_THROUGH);
    pixel_rect box = box_on_bitmap(a, at);
    box.width = (int32_t)(box.width * size + 0.5);
    box.height = (int32_t)(box.height * size + 0.5);
    box = (pixel_rect){at.x - (box.width + 1) / 2, at.y - box.height, box.width, box.height};
    draw_fill(to, box, pixel_product(colour, look->tint));
    if (box.width > 2 && box.height > 2)
        draw_outline(to, box, pixel_product(edge, look->tint));
}

/* Whose colour the actor wears, or NONE. One with no id only stands for its kind. */
static int32_t wearer(const world *w, const actor *a) {
    return w->now.party.members == FIRST_PLAYER || a->id == 0 ? NONE : actor_player(w, a);
}

const bitmap *sprites_sheet(scene *s, const world *w, const actor *a) {
    ptrdiff_t kind = a->kind - w->defs->kinds;
    int32_t player = wearer(w, a);
    if (player == NONE || !s->sheets[kind])
        return s->sheets[kind];
    bitmap *dyed = &s->dyed[kind * MAX_PLAYERS + player];
    if (!dyed->pixels && !bitmap_dye(dyed, s->pool.memory, s->sheets[kind], player_colours[player]))
        world_fail_no_memory(&s->list.copy);
    return dyed->pixels ? dyed : s->sheets[kind];
}

sprite sprites_frame(const bitmap *picture, const actor *a) {
    actor_picture shown;
    if (!picture || !actor_picture_of(a, picture->width, picture->height, &shown))
        return sprite_of(NULL);
    return sprite_part(picture, (pixel_rect){shown.x, shown.y, shown.width, shown.height});
}

static void draw_styled(bitmap *to, sprite *frame, placement p, const sprite_style *style) {
    p.left = style->scale * (style->flips & FLIP_X ? -p.left - p.width : p.left);
    p.top *= style->scale;
    p.width *= style->scale;
    p.height *= style->scale;
    if (style->degrees != 0 && p.degrees == 0)
        p = (placement){
            p.x + p.left + p.width / 2, p.y + p.top + p.height / 2, -p.width / 2, -p.height / 2, p.width, p.height};
    p.degrees += style->degrees;
    frame->flips ^= style->flips;
    draw_placed(to, frame, &p);
}

/* The frame faces right, and narrows like a paper cut-out as the actor turns. */
static placement place_upright(const actor *a, const actor_picture *shown, pixel_point at, sprite *frame) {
    double facing = -(double)angle_direction(a->rotation).y / ANGLE_UNIT; /* 1 right, 0 edge on, -1 left */
    if (!shown->mirrors)
        facing = fabs(facing);
    frame->flips = facing < 0 ? FLIP_X : 0;
    double axis = shown->odd ? -0.5 : 0; /* as in box_on_bitmap */
    double middle = axis + (shown->left + shown->width / 2.0 - axis) * facing;
    double width = fmax(shown->width * fabs(facing), min_of(shown->width, EDGE_ON_WIDTH));
    return (placement){at.x, at.y, middle - width / 2, shown->top, width, shown->height};
}

/* The frame points up, and turns with its middle on the middle of the box. */
static placement place_aimed(const actor *a, const actor_picture *shown, pixel_point at) {
    int32_t lift = box_on_bitmap(a, at).height / 2;
    return (placement){
        at.x, at.y - lift, shown->left, shown->top, shown->width, shown->height, (double)actor_aim(a) / FIXED_ONE};
}

static void draw_frame_over_box(bitmap *to, const actor *a, const actor_picture *shown, pixel_point at, sprite *frame) {
    const sheet_def *sheet = &a->kind->sheet;
    bool mirrored = shown->mirrors && a->dir < 0;
    frame->flips = mirrored ? FLIP_X : 0;
    pixel_rect box = box_on_bitmap(a, (pixel_point){at.x + (mirrored ? -sheet->x : sheet->x), at.y + sheet->y});
    draw_tiled(to, frame, box, (pixel_point){mirrored ? box.x + box.width : box.x, box.y});
}

void sprites_place(bitmap *to, const actor *a, pixel_point at, sprite *frame, const sprite_style *style) {
    argb own = (argb)a->look.tint;
    own = argb_with_alpha(own, scale((int32_t)(own >> 24), a->look.alpha, FIXED_ONE));
    frame->tint = pixel_product(own, style->tint);
    sprite_style scaled = *style;
    scaled.scale *= (double)a->look.scale / FIXED_ONE;
    actor_picture shown;
    if (!frame->picture || !actor_picture_of(a, frame->picture->width, frame->picture->height, &shown))
        draw_plain_box(to, a, at, frame, scaled.scale);
    else if (a->kind->rotate)
        draw_styled(to, frame, place_aimed(a, &shown, at), &scaled);
    else if (has_object_box(a) && a->width > 0)
        draw_frame_over_box(to, a, &shown, at, frame);
    else
        draw_styled(to, frame, place_upright(a, &shown, at, frame), &scaled);
}

void sprites_draw(scene *s, const viewpoint *view, const listed_actor *which) {
    const actor *a = &view->w->actors[which->slot];
    pixel_point at = between_actor(view->w, a, view->options.blend);
    at = (pixel_point){at.x - view->corner.x, at.y - view->corner.y};
    sprite_style style = {ARGB_WHITE, 1};
    sprite frame = sprites_frame(sprites_sheet(s, view->w, a), a);
    if (which->layer < s->map->layer_count) {
        const map_layer *layer = &s->map->layers[which->layer];
        style.tint = layer_tint(layer, a->object == NONE ? 1 : s->opacities[a->object]);
        frame.blend = layer->blend;
    }
    if (!frame.picture && wearer(view->w, a) != NONE) {
        frame.whiten = FULL_FLASH;
        style.tint = pixel_product(style.tint, player_colours[wearer(view->w, a)]);
    }
    if (a->flash > 0)
        frame.whiten = view->options.gentle_flash ? GENTLE_FLASH : FULL_FLASH;
    if (view->options.gentle_flash && a->mercy > 0)
        style.tint = argb_with_alpha(style.tint, (int32_t)(style.tint >> 24) / 2);
    else if (actor_blinks(a))
        return;
    /* A kind with no sheet that draws itself needs no box to stand for it. */
    if (a->kind->sheet.image || !a->action->hooks[HOOK_DRAW] || view->whole)
        sprites_place(view->to, a, at, &frame, &style);
}

void sprites_draw_ghosts(const scene *s, const viewpoint *view, int32_t layer) {
    for (int32_t i = 0; i < view->options.ghost_count; i++) {
        const actor *a = &view->options.ghosts[i].body;
        if (min_of(view->options.ghosts[i].layer, s->map->layer_count) != layer)
            continue;
        pixel_point at = between_actor(view->w, a, view->options.blend);
        sprite frame = sprites_frame(s->sheets[a->kind - view->w->defs->kinds], a);
        frame.whiten = GHOST_PALLOR;
        sprites_place(view->to, a, (pixel_point){at.x - view->corner.x, at.y - view->corner.y}, &frame,
                      &(sprite_style){argb_with_alpha(ARGB_WHITE, GHOST_ALPHA), 1});
    }
}
