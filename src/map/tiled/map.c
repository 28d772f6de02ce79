/* Reads a map from its root, and works out how far it reaches. */
#include "base/hash.h"
#include "map/tiled/reader.h"

#include <math.h>

/* Tiled bounds an infinite map by blocks of this many cells a side. */
enum { BLOCK = 16 };

/* Tiled measures parallax from the origin up to 1.10, and from its negative since 1.11. */
static double parallax_origin_sign(const node *map) {
    char *rest;
    long major = strtol(node_string(map, "tiledversion"), &rest, 10);
    return major > 1 || (major == 1 && *rest == '.' && strtol(rest + 1, NULL, 10) >= 11) ? -1 : 1;
}

static bool read_header(reader *r, const node *n) {
    tilemap *map = r->map;
    const char *orientation = node_attribute(n, "orientation");
    if (orientation && strcmp(orientation, "orthogonal") != 0)
        return reader_error(r, n, "is %.40s, but Pogo reads only orthogonal maps. Change its Orientation in Tiled.",
                            orientation);
    map->tile_width = reader_size(r, n, "tilewidth", MAX_TILE_PIXELS);
    map->tile_height = reader_size(r, n, "tileheight", MAX_TILE_PIXELS);
    map->infinite = reader_flag(r, n, "infinite", false);
    if (!map->infinite) {
        map->columns = reader_size(r, n, "width", MAX_MAP_SIDE);
        map->rows = reader_size(r, n, "height", MAX_MAP_SIDE);
    }
    map->draw_leftward = node_says(n, "renderorder", "left-down") || node_says(n, "renderorder", "left-up");
    map->draw_upward = node_says(n, "renderorder", "right-up") || node_says(n, "renderorder", "left-up");
    map->background = reader_colour(r, n, "backgroundcolor", (map_colour){0});
    double sign = parallax_origin_sign(n);
    map->parallax_origin_x = sign * reader_number(r, n, "parallaxoriginx", 0, -MAX_PIXELS, MAX_PIXELS);
    map->parallax_origin_y = sign * reader_number(r, n, "parallaxoriginy", 0, -MAX_PIXELS, MAX_PIXELS);
    map->properties = read_properties(r, n);
    map->properties.defaults = class_defaults(r, node_string(n, "class"), "map");
    return r->log->errors == r->errors_before;
}

static rect whole_blocks(rect box) {
    if (box.left == box.right)
        return (rect){0, 0, 1, 1};
    return (rect){floor_div(box.left, BLOCK) * BLOCK, floor_div(box.top, BLOCK) * BLOCK,
                  -floor_div(-box.right, BLOCK) * BLOCK, -floor_div(-box.bottom, BLOCK) * BLOCK};
}

static bool measure_map(reader *r, const node *n) {
    tilemap *map = r->map;
    rect base = map->infinite ? whole_blocks(r->filled) : (rect){0, 0, map->columns, map->rows};
    rect extent = map->infinite ? whole_blocks(r->filled_moved) : base;
    if (!map_check_extent(map, base, reader_at(r, n), r->log) ||
        !map_check_extent(map, extent, reader_at(r, n), r->log))
        return false;
    map->column = extent.left;
    map->row = extent.top;
    map->columns = extent.right - extent.left;
    map->rows = extent.bottom - extent.top;
    map->canvas.x = base.left * map->tile_width + (int32_t)floor(r->least_offset.x);
    map->canvas.y = base.top * map->tile_height + (int32_t)floor(r->least_offset.y);
    map->canvas.width = base.right * map->tile_width + (int32_t)ceil(r->most_offset.x) - map->canvas.x;
    map->canvas.height = base.bottom * map->tile_height + (int32_t)ceil(r->most_offset.y) - map->canvas.y;
    return true;
}

static bool keep_lists(reader *r) {
    tilemap *map = r->map;
    map->tiles = arena_copy(r->pool, r->tiles, (size_t)map->tile_count, sizeof *r->tiles);
    map->images = arena_copy(r->pool, r->images, (size_t)map->image_count, sizeof *r->images);
    map->layers = arena_copy(r->pool, r->layers, (size_t)map->layer_count, sizeof *r->layers);
    map->files.files = arena_copy(r->pool, r->sources, map->files.count, sizeof *r->sources);
    return (map->tiles && map->images && map->layers && map->files.files) || report_no_memory(r->log);
}

static bool read_map(reader *r) {
    r->map = reader_alloc(r, 1, sizeof *r->map);
    if (!r->map || !MEM_RESERVE(r->pool->memory, r->tiles, r->tile_capacity, 1))
        return report_no_memory(r->log);
    *r->map = (tilemap){.file = r->file, .tile_count = 1, .hash = HASH_START};
    r->tiles[0] = (map_tile){.image = NONE, .class_name = ""};
    const node *root = reader_parse(r, r->file, "map");
    if (!root || !find_projects(r) || !read_header(r, root) ||
        !map_check_extent(r->map, (rect){0, 0, r->map->columns, r->map->rows}, reader_at(r, root), r->log))
        return false;
    read_tilesets(r, root);
    read_layers(r, root);
    return r->log->errors == r->errors_before && measure_map(r, root) && keep_lists(r);
}

static const tilemap *read_and_free(reader *r) {
    bool ok = read_map(r);
    mem_free(r->pool->memory, r->tiles);
    mem_free(r->pool->memory, r->images);
    mem_free(r->pool->memory, r->layers);
    mem_free(r->pool->memory, r->sources);
    arena_free(&r->scratch);
    return ok ? r->map : NULL;
}

/* An animated tile past its sheet moves the indices and gids of later tiles, and competes for its class, all of which
 * saves and replays depend on. So such tiles are left out, and only a map that places one is read again with them. */
const tilemap *map_read(const vfs *files, arena *pool, const vfs_file *file, const media_probe *probe, report *log) {
    reader first = {files, probe, log, log->errors, pool, .scratch.memory = pool->memory, .file = file}, second = first;
    second.adds_past_sheet = true;
    const tilemap *map = read_and_free(&first);
    return map && first.past_sheet == PAST_SHEET_WANTED ? read_and_free(&second) : map;
}
