/* The info plane, as Tiled's objects and the links between them. */
#include "author/import/importer.h"
#include "sim/tile_shape.h"

#include <inttypes.h>
#include <stdio.h>

enum { WORD_ROW_LINE = 25, WORD_COLUMN_LINE = 26, WORD_BLOCKER = 31, FIRST_LINK = 256 };
enum { MAP_ENTRANCE = 0xC0, MAP_GATE = 0xD0, MAP_FLAG = 0xF0 };

/* What has been made of one cell. */
typedef struct {
    int32_t place_id, blocker_id; /* 0 for none */
    bool is_covered;
} cell_state;

typedef struct {
    importer *im;
    int32_t number;
    const galaxy_level *level;
    const uint16_t *info;
    cell_state *cells;
    int32_t next_id;
    byte_writer *out;
    byte_writer properties; /* of the next object */
} object_writer;

/* `*rank` is the lowest difficulty that has it. */
static const placement *placement_of(int32_t word, size_t *rank) {
    for (const placement *p = keen4_placements; word > 0 && p->kind; p++)
        for (*rank = 0; *rank < COUNT_OF(p->words); ++*rank)
            if (p->words[*rank] == word)
                return p;
    return NULL;
}

/* In DOS, each Keen takes the place of the one before. */
const placement *import_find_hero(const galaxy_level *lv, int32_t *cell) {
    for (*cell = lv->width * lv->height - 1; *cell >= 0; --*cell) {
        const placement *p = placement_of(lv->planes[PLANE_INFO][*cell], &(size_t){0});
        if (p && strcmp(p->kind, "hero") == 0)
            return p;
    }
    return NULL;
}

/* ---- Writing ---- */

static void add_property(object_writer *w, const char *name, const char *type, const char *text) {
    write_format(&w->properties, "    <property name=\"%s\" type=\"%s\" value=\"%s\"/>\n", name, type, text);
}

/* `gid` is 0 for a plain rectangle. */
static void write_object(object_writer *w, int32_t id, const char *kind, pixel_rect r, uint32_t gid) {
    write_format(w->out, "  <object id=\"%d\" type=\"%s\"", id, kind);
    if (gid)
        write_format(w->out, " gid=\"%" PRIu32 "\"", gid);
    write_format(w->out, " x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", r.x, gid ? r.y + r.height : r.y, r.width,
                 r.height);
    if (w->properties.size > 0)
        write_format(w->out, ">\n   <properties>\n%.*s   </properties>\n  </object>\n", (int)w->properties.size,
                     (char *)w->properties.bytes);
    else
        write_format(w->out, "/>\n");
    w->properties.size = 0;
}

static pixel_rect cells_from(const object_writer *w, int32_t cell, int32_t columns, int32_t rows) {
    return (pixel_rect){cell % w->level->width * TILE_SIZE, cell / w->level->width * TILE_SIZE, columns * TILE_SIZE,
                        rows * TILE_SIZE};
}

static void warn(const object_writer *w, int32_t cell, const char *fault) {
    report_warning(w->im->log, (origin){w->im->settings.data[DATA_MAPS].name, 0},
                   "level %d has %s at column %d, row %d.", w->number, fault, cell % w->level->width,
                   cell / w->level->width);
}

/* ---- Creatures and lines ---- */

static void write_placed(object_writer *w, int32_t cell, const placement *p, size_t rank) {
    if (rank > 0)
        add_property(w, "difficulty", "string", rank == 1 ? "normal, hard" : "hard");
    if (p->heading)
        add_property(w, "heading", "string", p->heading);
    pixel_rect r = cells_from(w, cell, max_of(p->columns, 1), max_of(p->rows, 1));
    uint32_t gid = 0;
    if (p->creature) {
        const creature *c = keen4_creature(p->creature);
        pixel_point anchor = import_anchor(w->im, c, c->main_sprite);
        pixel_rect icon = import_icon(w->im, p);
        r = (pixel_rect){r.x + anchor.x + icon.x, r.y + floor_div(p->y, UNITS_PER_PX) + anchor.y + icon.y, icon.width,
                         icon.height};
        gid = (uint32_t)(ICON_GID + (import_icon_owner(p) - keen4_placements)) | (p->faces_left ? TILE_FLIP_X : 0);
    }
    write_object(w, w->next_id++, p->kind, r, gid);
}

/* A line has no width, so a row or column that the view keeps out of has one along each side. */
static void write_camera_lines(object_writer *w, int32_t cell, bool is_row) {
    int32_t step = is_row ? 1 : w->level->width;
    for (int32_t before = is_row ? cell % w->level->width : cell / w->level->width; before > 0; before--)
        if (w->info[cell - before * step] == w->info[cell])
            return;
    pixel_rect r = cells_from(w, cell, w->level->width, w->level->height);
    for (int32_t side = 0; side <= TILE_SIZE; side += TILE_SIZE)
        write_format(
            w->out,
            "  <object id=\"%d\" type=\"camera_line\" x=\"%d\" y=\"%d\">\n   <polyline points=\"0,0 %d,%d\"/>\n"
            "  </object>\n",
            w->next_id++, is_row ? 0 : r.x + side, is_row ? r.y + side : 0, is_row ? r.width : 0,
            is_row ? 0 : r.height);
}

/* ---- Links ---- */

static int32_t misc_at(const object_writer *w, int32_t cell) {
    return import_tile_misc(w->im, w->level->planes[PLANE_FOREGROUND][cell]);
}

/* The kind that a word of two bytes makes of its cell, or NULL. */
static const char *link_kind(const object_writer *w, int32_t cell) {
    int32_t misc = misc_at(w, cell), sort = w->info[cell] >> 8;
    if (w->number == 0)
        return sort == MAP_ENTRANCE ? "entrance" : sort == MAP_GATE ? "gate" : sort == MAP_FLAG ? "flagpole" : NULL;
    if (misc == MISC_SWITCH_OFF || misc == MISC_SWITCH_ON)
        return "switch";
    if (misc == MISC_BRIDGE)
        return "bridge_switch";
    if (misc >= MISC_FIRST_GEM && misc < MISC_FIRST_GEM + GEM_COUNT)
        return "gem_lock";
    return misc == MISC_DOOR ? "door" : NULL;
}

static bool joins(const object_writer *w, int32_t first, int32_t start, int32_t count) {
    for (int32_t cell = start; cell < start + count; cell++)
        if (w->cells[cell].is_covered || w->info[cell] != w->info[first] || !link_kind(w, cell) ||
            strcmp(link_kind(w, cell), link_kind(w, first)) != 0)
            return false;
    return true;
}

/* The rectangle of like cells that starts at this one. */
static pixel_rect cover_cells(object_writer *w, int32_t first) {
    int32_t width = w->level->width, columns = 1, rows = 1;
    while (first % width + columns < width && joins(w, first, first + columns, 1))
        columns++;
    while (first / width + rows < w->level->height && joins(w, first, first + rows * width, columns))
        rows++;
    for (int32_t i = 0; i < columns * rows; i++)
        w->cells[first + i / columns * width + i % columns].is_covered = true;
    return cells_from(w, first, columns, rows);
}

static bool add_level_property(object_writer *w, int32_t number) {
    char name[IMPORT_NAME_SIZE];
    if (number == 0 || number >= LEVEL_COUNT || w->im->levels[number].width == 0)
        return false;
    import_level_name(number, name);
    add_property(w, "level", "string", name);
    return true;
}

static bool add_target_property(object_writer *w, int32_t word, bool is_blocker) {
    int32_t column = word >> 8, row = word & 0xFF;
    if (column >= w->level->width || row >= w->level->height)
        return false;
    cell_state *target = &w->cells[row * w->level->width + column];
    int32_t *id = is_blocker ? &target->blocker_id : &target->place_id;
    *id = *id ? *id : w->next_id++;
    char text[16];
    snprintf(text, sizeof text, "%d", *id);
    add_property(w, "target", "object", text);
    return true;
}

static void write_link(object_writer *w, int32_t cell, const char *kind) {
    bool is_wide = w->number == 0 ? w->info[cell] >> 8 != MAP_FLAG : strcmp(kind, "door") == 0;
    pixel_rect r = is_wide ? cover_cells(w, cell) : cells_from(w, cell, 1, 1);
    if (w->number == 0 ? !add_level_property(w, w->info[cell] & 0xFF)
                       : !add_target_property(w, w->info[cell], strcmp(kind, "switch") == 0)) {
        warn(w, cell, "a link to nowhere, which is left out,");
        return;
    }
    if (strcmp(kind, "gem_lock") == 0)
        add_property(w, "gem", "string", import_gems[misc_at(w, cell) - MISC_FIRST_GEM]);
    write_object(w, w->next_id++, kind, r, 0);
}

static void write_targets(object_writer *w, int32_t cell) {
    const cell_state *state = &w->cells[cell];
    if (state->place_id)
        write_object(w, state->place_id, "place", cells_from(w, cell, 1, 1), 0);
    if (state->blocker_id && w->info[cell] != WORD_BLOCKER)
        add_property(w, "on", "bool", "false");
    if (state->blocker_id || w->info[cell] == WORD_BLOCKER)
        write_object(w, state->blocker_id ? state->blocker_id : w->next_id++, "blocker", cells_from(w, cell, 1, 1), 0);
}

static void write_cell(object_writer *w, int32_t cell) {
    int32_t word = w->info[cell];
    size_t rank;
    const placement *p = placement_of(word, &rank);
    const char *kind = word >= FIRST_LINK && !w->cells[cell].is_covered ? link_kind(w, cell) : NULL;
    if (p && strcmp(p->kind, "hero") != 0)
        write_placed(w, cell, p, rank);
    else if (word == WORD_ROW_LINE || word == WORD_COLUMN_LINE)
        write_camera_lines(w, cell, word == WORD_ROW_LINE);
    else if (kind)
        write_link(w, cell, kind);
}

int32_t import_write_objects(importer *im, int32_t number, byte_writer *out) {
    const galaxy_level *lv = &im->levels[number];
    int32_t count = lv->width * lv->height, hero_cell;
    object_writer w = {im,
                       number,
                       lv,
                       lv->planes[PLANE_INFO],
                       mem_alloc(im->pool.memory, (size_t)count, sizeof *w.cells),
                       1,
                       out,
                       import_writer(im)};
    const placement *hero = import_find_hero(lv, &hero_cell);
    if (hero)
        write_placed(&w, hero_cell, hero, 0);
    for (int32_t cell = 0; w.cells && cell < count; cell++)
        write_cell(&w, cell);
    for (int32_t cell = 0; w.cells && cell < count; cell++)
        write_targets(&w, cell);
    out->failed |= !w.cells || w.properties.failed;
    writer_free(&w.properties);
    mem_free(im->pool.memory, w.cells);
    return w.next_id;
}
