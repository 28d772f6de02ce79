/* Reads tilesets into the map's one list of tiles. */
#include "map/tiled/reader.h"

#include <math.h>

enum { MAX_FRAME_MS = 1 << 30 };

/* A tileset that is being read. */
typedef struct {
    const node *n;
    tile_range range;
    int64_t id_end; /* ids from here on have the gids of the next tileset */
    map_tile blank; /* what add_tile starts each tile from */
} tileset;

/* A node and the number that it is sorted by. */
typedef struct {
    const node *n;
    int64_t number;
    size_t order;
} numbered;

static int compare_numbered(const void *left, const void *right) {
    const numbered *a = left, *b = right;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static numbered *sorted_children(reader *r, const node *parent, const char *name, const char *attribute, int64_t least,
                                 size_t *count) {
    numbered *list = report_if_null(r->log, arena_alloc(&r->scratch, node_count(parent, name), sizeof *list));
    *count = 0;
    if (!list)
        return NULL;
    FOR_CHILDREN (n, parent)
        if (node_is(n, name) && !reader_gave_up(r)) {
            list[*count] = (numbered){n, reader_integer(r, n, attribute, least, least, MAX_GID), *count};
            ++*count;
        }
    qsort(list, *count, sizeof *list, compare_numbered);
    return list;
}

static int compare_gid(const void *gid, const void *tile) {
    int64_t a = *(const int64_t *)gid, b = ((const map_tile *)tile)->gid;
    return (a > b) - (a < b);
}

int32_t find_tile(const reader *r, const tile_range *range, int64_t id) {
    const map_tile *tiles = r->tiles + range->first_tile;
    int64_t gid = range->first_gid + id;
    bool has_no_gap = id >= 0 && id < range->tile_count && tiles[id].gid == gid;
    const map_tile *found =
        has_no_gap ? &tiles[id] : bsearch(&gid, tiles, (size_t)range->tile_count, sizeof *tiles, compare_gid);
    return found ? (int32_t)(found - r->tiles) : 0;
}

bool missing_tile_is_news(reader *r) {
    if (r->past_sheet == PAST_SHEET_SEEN)
        r->past_sheet = PAST_SHEET_WANTED;
    return !r->tiles_missing && r->past_sheet == PAST_SHEET_NONE;
}

static bool make_room(reader *r, const node *n, int64_t count) {
    if (r->map->tile_count - 1 + count > MAX_MAP_TILES)
        return reader_error(r, n,
                            "takes the map past the limit of %d tiles in its tilesets. Use fewer or larger tiles.",
                            MAX_MAP_TILES);
    return MEM_RESERVE(r->pool->memory, r->tiles, r->tile_capacity, (size_t)(r->map->tile_count + count)) ||
           report_no_memory(r->log);
}

static map_tile *add_tile(reader *r, tileset *set, int64_t id) {
    map_tile *tile = &r->tiles[r->map->tile_count++];
    *tile = set->blank;
    tile->gid = set->range.first_gid + (uint32_t)id;
    set->range.tile_count++;
    return tile;
}

static map_tile blank_tile(reader *r, const node *n) {
    static const char *const alignments[] = {"topleft", "top",        "topright", "left",       "center",
                                             "right",   "bottomleft", "bottom",   "bottomright"};
    map_tile tile = {.image = NONE, .class_name = "", .where = reader_at(r, n)};
    tile.fills_cell = node_says(n, "tilerendersize", "grid");
    tile.keeps_aspect = node_says(n, "fillmode", "preserve-aspect-fit");
    int32_t alignment = SCAN_NAMED(alignments, COUNT_OF(alignments), node_string(n, "objectalignment"));
    tile.anchor_x = (uint8_t)(alignment == NONE ? 0 : alignment % 3);
    tile.anchor_y = (uint8_t)(alignment == NONE ? 2 : alignment / 3);
    const node *offset = node_child(n, "tileoffset");
    if (offset) {
        tile.offset_x = (int32_t)reader_integer(r, offset, "x", 0, -MAX_TILE_PIXELS, MAX_TILE_PIXELS);
        tile.offset_y = (int32_t)reader_integer(r, offset, "y", 0, -MAX_TILE_PIXELS, MAX_TILE_PIXELS);
    }
    return tile;
}

/* Whether a tile has frames, all of which are among the first `count` tiles. */
static bool is_animated_within(const node *tile, int64_t count) {
    const node *animation = node_child(tile, "animation");
    if (!animation)
        return false;
    FOR_CHILDREN (frame, animation) {
        const char *text = node_attribute(frame, "tileid");
        double id = 0;
        if (text && (!map_parse_number(text, &id) || id >= (double)count))
            return false;
    }
    return node_child(animation, "frame") != NULL;
}

/* A tile past the end of its sheet has no picture of its own, but can still show others'. */
static bool add_animations_past_sheet(reader *r, tileset *set, const numbered *list, size_t count) {
    int64_t in_sheet = set->range.tile_count, next = in_sheet;
    for (const numbered *item = list; item < list + count && item->number < set->id_end; item++) {
        if (item->number < next || !is_animated_within(item->n, in_sheet))
            continue;
        if (!r->adds_past_sheet) {
            r->past_sheet = r->past_sheet == PAST_SHEET_NONE ? PAST_SHEET_SEEN : r->past_sheet;
            break;
        }
        if (!make_room(r, set->n, 1))
            return false;
        add_tile(r, set, item->number);
        next = item->number + 1;
    }
    return true;
}

static bool cut_sheet(reader *r, tileset *set) {
    const node *n = set->n;
    int32_t width = reader_size(r, n, "tilewidth", MAX_TILE_PIXELS);
    int32_t height = reader_size(r, n, "tileheight", MAX_TILE_PIXELS);
    int32_t margin = (int32_t)reader_integer(r, n, "margin", 0, 0, MAX_IMAGE_SIDE);
    int32_t spacing = (int32_t)reader_integer(r, n, "spacing", 0, 0, MAX_IMAGE_SIDE);
    int32_t image = read_image(r, n);
    if (image == NONE || width == 0 || height == 0)
        return false;
    int32_t columns = max_of(0, (r->images[image].width - margin + spacing) / (width + spacing));
    int32_t rows = max_of(0, (r->images[image].height - margin + spacing) / (height + spacing));
    int64_t saved_columns = reader_integer(r, n, "columns", 0, 0, MAX_GID), count = (int64_t)columns * rows;
    if (saved_columns != 0 && saved_columns != columns && rows > 1)
        reader_warning(r, n,
                       "was saved with %lld columns, but %s now has %d, so tiles may have moved. Open it in Tiled.",
                       (long long)saved_columns, r->images[image].file->display, columns);
    count = count < set->id_end ? count : set->id_end;
    if (!make_room(r, n, count))
        return false;
    set->blank.width = width;
    set->blank.height = height;
    for (int32_t id = 0; id < count; id++) {
        map_tile *tile = add_tile(r, set, id);
        tile->image = image;
        tile->x = margin + id % columns * (width + spacing);
        tile->y = margin + id / columns * (height + spacing);
    }
    return true;
}

static void read_own_image(reader *r, const node *n, map_tile *tile) {
    int32_t image = read_image(r, n);
    if (image == NONE)
        return;
    int32_t width = r->images[image].width, height = r->images[image].height;
    tile->image = image;
    tile->x = (int32_t)reader_integer(r, n, "x", 0, 0, width - 1);
    tile->y = (int32_t)reader_integer(r, n, "y", 0, 0, height - 1);
    tile->width = min_of((int32_t)reader_integer(r, n, "width", width, 1, MAX_IMAGE_SIDE), width - tile->x);
    tile->height = min_of((int32_t)reader_integer(r, n, "height", height, 1, MAX_IMAGE_SIDE), height - tile->y);
}

static bool gather_collection(reader *r, tileset *set, const numbered *list, size_t count) {
    if (!make_room(r, set->n, (int64_t)count))
        return false;
    map_tile *tile = NULL;
    for (size_t i = 0; i < count && list[i].number < set->id_end && !reader_gave_up(r); i++) {
        if (!tile || list[i].number != list[i - 1].number)
            tile = add_tile(r, set, list[i].number);
        read_own_image(r, list[i].n, tile);
    }
    return true;
}

static void read_animation(reader *r, const tileset *set, const node *n, map_tile *tile) {
    const node *animation = node_child(n, "animation");
    tile_frame *frames = animation ? reader_alloc(r, node_count(animation, "frame"), sizeof *frames) : NULL;
    if (!frames)
        return;
    int32_t count = 0, ms = 0;
    tile->loops = true;
    FOR_CHILDREN (frame, animation) {
        if (!node_is(frame, "frame") || reader_gave_up(r))
            continue;
        int64_t id = reader_integer(r, frame, "tileid", 0, 0, MAX_GID);
        int32_t shown = find_tile(r, &set->range, id);
        if (!shown && id < set->id_end)
            reader_error(r, n, "has an animation that shows tile %lld, which its tileset lacks. Remove that frame.",
                         (long long)id);
        int32_t duration = (int32_t)reader_integer(r, frame, "duration", 0, 0, MAX_FRAME_MS - ms);
        ms += duration;
        if (tile->loops)
            frames[count++] = (tile_frame){shown, ms};
        tile->loops &= duration > 0;
    }
    tile->frames = frames;
    tile->frame_count = count;
}

/* Old JSON tells of one tile in two places. What is said of a tile that a shrunken sheet lacks is passed over. */
static void read_details(reader *r, const tileset *set, numbered item) {
    int32_t index = find_tile(r, &set->range, item.number);
    if (!index)
        return;
    map_tile *tile = &r->tiles[index];
    tile->where = reader_at(r, item.n);
    if (*reader_class(item.n))
        tile->class_name = reader_keep(r, reader_class(item.n));
    if (node_child(item.n, "properties"))
        tile->properties = read_properties(r, item.n);
    tile->properties.defaults = class_defaults(r, tile->class_name, "tile");
    read_outlines(r, item.n, tile);
    read_animation(r, set, item.n, tile);
}

static void widen_spill(tilemap *map, const map_tile *placed, const map_tile *shown) {
    for (uint32_t flips = 0; flips <= TILE_FLIP_DIAGONAL; flips += TILE_FLIP_DIAGONAL) {
        map_box box = map_tile_fit(shown, flips, map_cell_box(map, placed, shown));
        map->spill.left = max_of(map->spill.left, (int32_t)ceil(-box.x));
        map->spill.top = max_of(map->spill.top, (int32_t)ceil(-box.y) - map->tile_height);
        map->spill.right = max_of(map->spill.right, (int32_t)ceil(box.x + box.width) - map->tile_width);
        map->spill.bottom = max_of(map->spill.bottom, (int32_t)ceil(box.y + box.height));
    }
}

static bool read_tileset(reader *r, tileset *set) {
    size_t count;
    const numbered *list = sorted_children(r, set->n, "tile", "id", 0, &count);
    set->blank = blank_tile(r, set->n);
    if (!list || !(names_an_image(set->n) ? cut_sheet(r, set) && add_animations_past_sheet(r, set, list, count)
                                          : gather_collection(r, set, list, count)))
        return false;
    for (size_t i = 0; i < count && !reader_gave_up(r); i++)
        read_details(r, set, list[i]);
    for (const map_tile *tile = r->tiles + set->range.first_tile; tile < r->tiles + r->map->tile_count; tile++) {
        widen_spill(r->map, tile, tile);
        for (int32_t frame = 0; frame < tile->frame_count; frame++)
            widen_spill(r->map, tile, &r->tiles[tile->frames[frame].tile]);
    }
    return true;
}

/* A map may name one file twice. Its tiles are then copied, under the new gids. */
static bool repeat_tileset(reader *r, tileset *set, const tile_range *earlier) {
    if (!make_room(r, set->n, earlier->tile_count))
        return false;
    for (int32_t i = 0; i < earlier->tile_count; i++) {
        set->blank = r->tiles[earlier->first_tile + i];
        set->blank.copy_of = earlier->first_tile + i;
        if (set->blank.gid - earlier->first_gid < set->id_end)
            add_tile(r, set, set->blank.gid - earlier->first_gid);
    }
    return true;
}

/* The tiles of the file that `set` names, which are read into `set` unless the map has them. NULL after an error. */
static const tile_range *read_external(reader *r, tileset *set) {
    const vfs_file *referrer = r->file;
    const vfs_file *file =
        vfs_refer(r->files, r->pool, referrer, node_string(set->n, "source"), reader_at(r, set->n), r->log);
    tile_range *range =
        file ? report_if_null(r->log, memo_entry(&r->tileset_memo, &r->scratch, file->path, sizeof *range)) : NULL;
    if (!range || range->first_gid)
        return range;
    r->file = file;
    set->n = reader_parse(r, file, "tileset");
    bool ok = set->n && read_tileset(r, set);
    r->file = referrer;
    *range = set->range;
    return ok ? range : NULL;
}

static bool add_tileset(reader *r, tileset *set) {
    if (!node_attribute(set->n, "source"))
        return read_tileset(r, set);
    const tile_range *range = read_external(r, set);
    return range && (range->first_gid == set->range.first_gid || repeat_tileset(r, set, range));
}

void read_tilesets(reader *r, const node *map) {
    size_t count;
    const numbered *list = sorted_children(r, map, "tileset", "firstgid", 1, &count);
    for (size_t i = 0; i < count && !reader_gave_up(r); i++) {
        int64_t next_gid = i + 1 < count ? list[i + 1].number : (int64_t)MAX_GID + 1;
        tileset set = {list[i].n, {(uint32_t)list[i].number, r->map->tile_count, 0}, next_gid - list[i].number};
        if (!add_tileset(r, &set))
            r->tiles_missing = true;
    }
    r->numbered = (tile_range){.tile_count = r->map->tile_count};
}

const tile_range *read_template_tileset(reader *r, const node *reference) {
    uint32_t first_gid = r->tiles[r->map->tile_count - 1].gid + 1;
    tileset set = {reference, {first_gid, r->map->tile_count, 0}, (int64_t)MAX_GID + 1 - first_gid};
    return read_external(r, &set);
}
