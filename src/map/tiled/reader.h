/* reader.h: what the parts of the map reader share.
 *
 * A bad attribute is reported and stood in for, so that one run finds many problems. */
#pragma once

#include "map/memo.h"
#include "map/tiled/node.h"
#include "map/tiled/tiled.h"

enum { MAX_GID = TILE_INDEX_MASK };

#define TILE_FLIPS (TILE_FLIP_X | TILE_FLIP_Y | TILE_FLIP_DIAGONAL)

typedef struct {
    uint32_t first_gid;
    int32_t first_tile, tile_count;
} tile_range;

typedef struct {
    const vfs *files;
    const media_probe *probe;
    report *log;
    size_t errors_before;
    arena *pool;
    arena scratch;        /* for what the finished map does not point to */
    const vfs_file *file; /* the one being read */
    tilemap *map;

    map_tile *tiles;
    map_image *images;
    map_layer *layers;
    const vfs_file **sources;
    size_t tile_capacity, image_capacity, layer_capacity, source_capacity;
    memo image_memo, tileset_memo, template_memo, template_name_memo;
    vfs_listing project_files;
    bool in_project;
    struct project *projects; /* for each source */

    tile_range numbered; /* those that the map's own gids can name, as ids from 0; templates may bring more */
    bool tiles_missing;  /* a tileset failed, so an unknown gid is no news */
    enum { PAST_SHEET_NONE, PAST_SHEET_SEEN, PAST_SHEET_WANTED } past_sheet; /* see map_read */
    bool adds_past_sheet;
    int template_depth;
    int64_t cells_held, cells_decoded; /* in all layers, and in all chunks, which may overlap */
    rect filled, filled_moved;         /* the cells that have a tile, before and after their layers' offsets */
    map_point least_offset, most_offset;
} reader;

/* reader.c */

static inline origin reader_at(const reader *r, const node *n) {
    return (origin){r->file->display, n->line};
}

/* Puts the node, such as `layer "sky"` or `object 12`, before the message. Returns false. */
bool reader_report(reader *r, severity how_bad, const node *n, const char *format, ...) PRINTF_LIKE(4, 5);
#define reader_error(r, ...) reader_report(r, SEVERITY_ERROR, __VA_ARGS__)
#define reader_warning(r, ...) reader_report(r, SEVERITY_WARNING, __VA_ARGS__)
/* Whether there is no use in going on. */
bool reader_gave_up(const reader *r);

/* Zeroed items in the map's pool, or NULL after reporting. */
void *reader_alloc(reader *r, size_t count, size_t size);
/* A copy in the map's pool. It is "" after reporting that memory ran out. */
const char *reader_keep(reader *r, const char *text);

/* An attribute, or `absent` if it is not there or is bad. */
double reader_number(reader *r, const node *n, const char *name, double absent, double low, double high);
int64_t reader_integer(reader *r, const node *n, const char *name, int64_t absent, int64_t low, int64_t high);
bool reader_flag(reader *r, const node *n, const char *name, bool absent);
map_colour reader_colour(reader *r, const node *n, const char *name, map_colour absent);
/* One that must be there. 0 if it is not, or is bad. */
int32_t reader_size(reader *r, const node *n, const char *name, int32_t most);
/* `type` or `class`, whichever this version of Tiled wrote; "" if neither says anything. */
const char *reader_class(const node *n);

/* Adds a file to those that the map was read from. */
bool reader_note_file(reader *r, const vfs_file *file);
/* Parses a file whose root must be `root_name`, into the scratch arena. */
const node *reader_parse(reader *r, const vfs_file *file, const char *root_name);

/* properties.c */

map_properties read_properties(reader *r, const node *owner);

/* project.c */

bool find_projects(reader *r);
/* The defaults of a class, or NULL. `use` is Tiled's word for what has the class, such as "tile". A map takes them from
 * its own mod and from the game, and a tileset from its own mod too. */
const map_properties *class_defaults(reader *r, const char *name, const char *use);

/* images.c */

/* The index of the image of a tileset, tile or layer. NONE if it has none, or after an error. */
int32_t read_image(reader *r, const node *owner);
bool names_an_image(const node *owner);

/* tilesets.c */

void read_tilesets(reader *r, const node *map);
/* The tiles of a template's tileset, which are added to the map if it lacks them. NULL after an error. */
const tile_range *read_template_tileset(reader *r, const node *reference);
/* The index of the tile of this id in the range, or 0. */
int32_t find_tile(const reader *r, const tile_range *range, int64_t id);
/* Whether a gid that a cell or an object has, and that find_tile did not find, is to be reported. */
bool missing_tile_is_news(reader *r);

/* cells.c */

/* Decodes exactly `count` cells from the text of `holder`, in the encoding that `format` names, and leaves them as
 * Tiled's gids. Errors are in the name of `layer`. */
bool decode_cells(reader *r, const node *layer, const node *format, const node *holder, uint32_t *cells, size_t count);

/* tile_layers.c */

void read_tile_layer(reader *r, const node *n, map_layer *layer);

/* objects.c */

void read_objects(reader *r, const node *n, map_layer *layer);
/* What the collision editor drew on a tile. */
void read_outlines(reader *r, const node *n, map_tile *tile);

/* layers.c */

void read_layers(reader *r, const node *map);
