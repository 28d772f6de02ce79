/* Reads a tile layer, whole or in chunks, into one block of cells. */
#include "map/tiled/reader.h"

#include <math.h>

/* A box of cells that has no width is empty. */
static rect box_union(rect a, rect b) {
    return a.left == a.right ? b : b.left == b.right ? a : rect_union(a, b);
}

static int64_t box_cells(rect box) {
    return (int64_t)(box.right - box.left) * (box.bottom - box.top);
}

/* Of a chunk, or of a layer that has none. */
static rect read_box(reader *r, const node *n, int32_t columns, int32_t rows) {
    int32_t left = (int32_t)reader_integer(r, n, "x", 0, -MAX_PIXELS, MAX_PIXELS);
    int32_t top = (int32_t)reader_integer(r, n, "y", 0, -MAX_PIXELS, MAX_PIXELS);
    return (rect){left, top, left + (int32_t)reader_integer(r, n, "width", columns, 1, MAX_MAP_SIDE),
                  top + (int32_t)reader_integer(r, n, "height", rows, 1, MAX_MAP_SIDE)};
}

/* Only the layer that crosses the limit is reported. */
static bool count_cells(reader *r, const node *n, int64_t *total, int64_t added) {
    if (*total > MAX_MAP_CELLS)
        return false;
    *total += added;
    return *total <= MAX_MAP_CELLS ||
           reader_error(r, n, "takes the map past the limit of %d (64M) cells in all its layers. Make it smaller.",
                        MAX_MAP_CELLS);
}

/* Turns gids into tile indices, and widens `filled` over the cells that have one. */
static bool number_cells(reader *r, const node *n, uint32_t *cells, rect box, rect *filled) {
    uint32_t last_gid = 0, index = 0;
    for (int32_t row = box.top; row < box.bottom; row++) {
        int32_t left = box.right, right = box.left;
        for (int32_t column = box.left; column < box.right; column++, cells++) {
            if (*cells == 0)
                continue;
            uint32_t gid = *cells & TILE_INDEX_MASK;
            if (gid != last_gid)
                index = (uint32_t)find_tile(r, &r->numbered, last_gid = gid);
            if (gid && !index)
                return missing_tile_is_news(r) &&
                       reader_error(r, n,
                                    "has tile %u at column %d, row %d, and no tileset has that tile. Paint over it, or "
                                    "add its tileset.",
                                    gid, column, row);
            *cells = gid ? index | (*cells & TILE_FLIPS) : 0;
            left = gid ? min_of(left, column) : left;
            right = gid ? column + 1 : right;
        }
        if (left < right)
            *filled = box_union(*filled, (rect){left, row, right, row + 1});
    }
    return true;
}

static bool read_chunk(reader *r, const node *n, const node *data, const node *chunk, uint32_t *cells, rect whole,
                       rect *filled) {
    rect box = read_box(r, chunk, 1, 1);
    if (!count_cells(r, n, &r->cells_decoded, box_cells(box)))
        return false;
    size_t columns = (size_t)(box.right - box.left), stride = (size_t)(whole.right - whole.left);
    uint32_t *part = mem_alloc(r->pool->memory, (size_t)box_cells(box), sizeof *part);
    bool ok = part ? decode_cells(r, n, data, chunk, part, (size_t)box_cells(box)) : report_no_memory(r->log);
    ok = ok && number_cells(r, n, part, box, filled);
    for (int32_t row = box.top; ok && row < box.bottom; row++)
        memcpy(cells + (size_t)(row - whole.top) * stride + (box.left - whole.left),
               part + (size_t)(row - box.top) * columns, columns * sizeof *part);
    mem_free(r->pool->memory, part);
    return ok;
}

static rect chunks_box(reader *r, const node *data) {
    rect box = {0};
    FOR_CHILDREN (chunk, data)
        if (node_is(chunk, "chunk") && !reader_gave_up(r))
            box = box_union(box, read_box(r, chunk, 1, 1));
    return box;
}

/* Moving whole cells out of the offset lets tiles collide where they are drawn. */
static void place_layer(reader *r, map_layer *layer, rect box, rect filled) {
    int32_t right = (int32_t)floor(layer->offset_x / r->map->tile_width + 0.5);
    int32_t down = (int32_t)floor(layer->offset_y / r->map->tile_height + 0.5);
    layer->offset_x -= (double)right * r->map->tile_width;
    layer->offset_y -= (double)down * r->map->tile_height;
    layer->column = box.left + right;
    layer->row = box.top + down;
    layer->columns = box.right - box.left;
    layer->rows = box.bottom - box.top;
    r->filled = box_union(r->filled, filled);
    r->filled_moved = box_union(
        r->filled_moved, (rect){filled.left + right, filled.top + down, filled.right + right, filled.bottom + down});
}

void read_tile_layer(reader *r, const node *n, map_layer *layer) {
    /* In JSON, the layer itself has what the <data> has in XML. */
    const node *element = node_child(n, "data"), *data = element ? element : n;
    bool blank = !data->text[strspn(data->text, " \t\n")];
    bool chunked = node_child(data, "chunk") || (r->map->infinite && blank);
    size_t errors = r->log->errors;
    rect filled = {0};
    rect box = chunked ? chunks_box(r, data) : read_box(r, n, max_of(r->map->columns, 1), max_of(r->map->rows, 1));
    if (r->log->errors != errors || !count_cells(r, n, &r->cells_held, box_cells(box)))
        return;
    uint32_t *cells = reader_alloc(r, (size_t)box_cells(box), sizeof *cells);
    bool ok = cells != NULL;
    if (ok && !chunked)
        ok = decode_cells(r, n, data, data, cells, (size_t)box_cells(box)) && number_cells(r, n, cells, box, &filled);
    FOR_CHILDREN (chunk, data)
        if (ok && node_is(chunk, "chunk"))
            ok = read_chunk(r, n, data, chunk, cells, box, &filled);
    layer->cells = cells;
    place_layer(r, layer, box, filled);
}
