/* Draws what a map's layers hold: tiles, images and scenery objects. */
#include "media/scene/parts.h"

#include <math.h>

/* One layer, as it is being drawn. */
typedef struct {
    const scene *s;
    const viewpoint *view;
    const map_layer *layer;
    int32_t index;
    pixel_point start; /* where the layer's 0, 0 falls on the bitmap */
    argb tint;
    int64_t ms; /* for animations */
} layer_pass;

/* What lies further out than this is never seen, and sums of a few such numbers do not overflow. */
static int32_t whole_pixels(double n) {
    enum { FAR = 1 << 28 };
    return (int32_t)fmax(-FAR, fmin(floor(n + 0.5), FAR));
}

argb layer_tint(const map_layer *layer, double opacity) {
    return argb_with_alpha(argb_from_tiled(layer->tint), clamp(whole_pixels(layer->opacity * opacity * 255), 0, 255));
}

static sprite tile_sprite(const layer_pass *pass, const map_tile *tile, uint32_t cell) {
    sprite s = sprite_part(tile->image == NONE ? NULL : pass->s->pictures[tile->image],
                           (pixel_rect){tile->x, tile->y, tile->width, tile->height});
    s.tint = pass->tint;
    s.blend = pass->layer->blend;
    s.flips = (cell & TILE_FLIP_X ? FLIP_X : 0U) | (cell & TILE_FLIP_Y ? FLIP_Y : 0U) |
              (cell & TILE_FLIP_DIAGONAL ? FLIP_DIAGONAL : 0U);
    return s;
}

/* Tile layers. */

static uint32_t cell_at(const layer_pass *pass, int32_t column, int32_t row) {
    const world *w = pass->view->w;
    if (w && w->terrain.edit_count > 0) {
        int32_t x = column - w->level->column, y = row - w->level->row;
        if (terrain_cell(&w->terrain, x, y) & CELL_EDITED)
            return terrain_tile(&w->terrain, pass->index, x, y);
    }
    const map_layer *layer = pass->layer;
    int32_t x = column - layer->column, y = row - layer->row;
    if (x < 0 || y < 0 || x >= layer->columns || y >= layer->rows)
        return 0;
    return layer->cells[(size_t)y * (size_t)layer->columns + (size_t)x];
}

static void draw_cell(const layer_pass *pass, uint32_t cell, int32_t column, int32_t row) {
    const tilemap *map = pass->s->map;
    const map_tile *tile = map_tile_shown(map, cell & TILE_INDEX_MASK, pass->ms);
    sprite s = tile_sprite(pass, tile, cell);
    const map_tile *placed = &map->tiles[cell & TILE_INDEX_MASK];
    int32_t x = pass->start.x + column * map->tile_width, y = pass->start.y + (row + 1) * map->tile_height;
    if (tile->width == placed->width && tile->height == placed->height && !placed->fills_cell) {
        int32_t height = cell & TILE_FLIP_DIAGONAL ? tile->width : tile->height;
        draw_sprite(pass->view->to, &s, x + tile->offset_x, y + tile->offset_y - height);
    } else {
        map_box box = map_tile_fit(tile, cell, map_cell_box(map, placed, tile));
        draw_placed(pass->view->to, &s, &(placement){x, y, box.x, box.y, box.width, box.height});
    }
}

/* The cells whose tiles may reach the bitmap. */
static pixel_rect cells_in_sight(const layer_pass *pass) {
    const tilemap *map = pass->s->map;
    const bitmap *to = pass->view->to;
    int32_t left = floor_div(-pass->start.x - map->spill.right, map->tile_width);
    int32_t top = floor_div(-pass->start.y - map->spill.bottom, map->tile_height);
    int32_t right = floor_div(to->width - 1 - pass->start.x + map->spill.left, map->tile_width);
    int32_t bottom = floor_div(to->height - 1 - pass->start.y + map->spill.top, map->tile_height);
    pixel_rect sight = {left, top, right - left + 1, bottom - top + 1};

    /* A script may have set a tile anywhere in the map, even where the layer had no cells. */
    const map_layer *layer = pass->layer;
    rect filled = {layer->column, layer->row, layer->column + layer->columns, layer->row + layer->rows};
    if (pass->view->w && pass->view->w->terrain.edit_count > 0)
        filled = rect_union(filled, (rect){map->column, map->row, map->column + map->columns, map->row + map->rows});
    return pixel_rect_overlap(
        sight, (pixel_rect){filled.left, filled.top, filled.right - filled.left, filled.bottom - filled.top});
}

static void draw_tiles(const layer_pass *pass) {
    const tilemap *map = pass->s->map;
    pixel_rect cells = cells_in_sight(pass);
    for (int32_t j = 0; j < cells.height; j++) {
        int32_t row = cells.y + (map->draw_upward ? cells.height - 1 - j : j);
        for (int32_t i = 0; i < cells.width; i++) {
            int32_t column = cells.x + (map->draw_leftward ? cells.width - 1 - i : i);
            uint32_t cell = cell_at(pass, column, row);
            if (cell & TILE_INDEX_MASK)
                draw_cell(pass, cell, column, row);
        }
    }
}

/* Image layers. */

static void draw_backdrop(const layer_pass *pass) {
    const map_layer *layer = pass->layer;
    bitmap *to = pass->view->to;
    sprite s = sprite_of(layer->image == NONE ? NULL : pass->s->pictures[layer->image]);
    s.tint = pass->tint;
    s.blend = pass->layer->blend;
    pixel_rect covered = {layer->repeat_x ? 0 : pass->start.x, layer->repeat_y ? 0 : pass->start.y,
                          layer->repeat_x ? to->width : s.part.width, layer->repeat_y ? to->height : s.part.height};
    draw_tiled(to, &s, covered, pass->start);
}

/* Scenery objects. */

/* A square that holds the object however it is turned. Its frames share its offset, which a smaller one scales more. */
static pixel_rect object_bounds(const tilemap *map, const map_object *object) {
    const map_tile *tile = &map->tiles[object->tile & TILE_INDEX_MASK];
    double shift =
        hypot(tile->offset_x, tile->offset_y) / (tile->frame_count ? 1 : max_of(min_of(tile->width, tile->height), 1));
    int32_t reach = whole_pixels((object->width + object->height) * (2 + shift)) + 2;
    return (pixel_rect){whole_pixels(object->x) - reach, whole_pixels(object->y) - reach, 2 * reach, 2 * reach};
}

static void draw_scenery(const layer_pass *pass) {
    const tilemap *map = pass->s->map;
    bitmap *to = pass->view->to;
    rect sight = {-pass->start.x, -pass->start.y, to->width - pass->start.x, to->height - pass->start.y};
    const pixel_rect *bounds = pass->s->scenery_bounds[pass->index];
    for (int32_t i = 0; i < pass->layer->scenery_count; i++) {
        pixel_rect r = bounds[i];
        if (!rect_overlaps(sight, (rect){r.x, r.y, r.x + r.width, r.y + r.height}))
            continue;
        const map_object *object = pass->layer->scenery[i];
        const map_tile *shown = map_tile_shown(map, object->tile & TILE_INDEX_MASK, pass->ms);
        sprite s = tile_sprite(pass, shown, object->tile);
        s.tint = layer_tint(pass->layer, object->opacity);
        map_box box = map_tile_fit(shown, object->tile, map_object_box(map, object));
        draw_placed(to, &s,
                    &(placement){pass->start.x + object->x, pass->start.y + object->y, box.x, box.y, box.width,
                                 box.height, object->rotation});
    }
}

/* Layers. */

bool layers_load(scene *s, image_cache *images, report *log) {
    const tilemap *map = s->map;
    s->pictures = arena_alloc(&s->pool, (size_t)map->image_count, sizeof *s->pictures);
    s->scenery_bounds = arena_alloc(&s->pool, (size_t)map->layer_count, sizeof *s->scenery_bounds);
    if (!s->pictures || !s->scenery_bounds)
        return report_no_memory(log);
    for (int32_t index = 0; index < map->layer_count; index++) {
        const map_layer *layer = &map->layers[index];
        s->scenery_bounds[index] = arena_alloc(&s->pool, (size_t)layer->scenery_count, sizeof(pixel_rect));
        if (!s->scenery_bounds[index])
            return report_no_memory(log);
        for (int32_t i = 0; i < layer->scenery_count; i++)
            s->scenery_bounds[index][i] = object_bounds(map, layer->scenery[i]);
    }
    for (int32_t i = 0; i < map->image_count; i++) {
        s->pictures[i] = image_cache_get_for_map(images, &map->images[i], log);
        if (!s->pictures[i])
            return false;
    }
    return true;
}

/* A hidden layer that is all solid is on so that it can be felt, but stays unseen. */
static bool is_shown(const map_layer *layer, const world *w, int32_t index) {
    if (w)
        return terrain_layer_on(&w->terrain, index) && (layer->visible || !w->level->layers[index].all_solid);
    return layer->type != LAYER_OBJECTS && map_layer_flag(layer, "on", layer->visible) &&
           (layer->visible || !map_layer_flag(layer, "solid", false));
}

static pixel_point layer_start(const tilemap *map, const map_layer *layer, const viewpoint *view) {
    double x = layer->offset_x, y = layer->offset_y;
    if (view->w && (!view->whole || map_layer_is_backdrop(layer))) {
        x += (view->centre.x - map->parallax_origin_x) * (1 - layer->parallax_x);
        y += (view->centre.y - map->parallax_origin_y) * (1 - layer->parallax_y);
    }
    return (pixel_point){whole_pixels(x) - view->corner.x, whole_pixels(y) - view->corner.y};
}

void layers_draw(const scene *s, const viewpoint *view, int32_t index) {
    const map_layer *layer = &s->map->layers[index];
    if (!is_shown(layer, view->w, index))
        return;
    layer_pass pass = {.s = s,
                       .view = view,
                       .layer = layer,
                       .index = index,
                       .start = layer_start(s->map, layer, view),
                       .tint = layer_tint(layer, 1),
                       .ms = view->w ? (int64_t)view->w->now.tick * 1000 / TICKS_PER_SECOND : 0};
    switch (layer->type) {
    case LAYER_TILES: draw_tiles(&pass); break;
    case LAYER_IMAGE: draw_backdrop(&pass); break;
    case LAYER_OBJECTS: draw_scenery(&pass); break;
    }
}
