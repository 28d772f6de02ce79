/* The two tilesets, with what the tile info says of each tile. */
#include "author/import/importer.h"

enum { SHEET_COLUMNS = 18, MAX_FRAMES = 64, MS_PER_SECOND = 1000, TICS_PER_SECOND = 70 };
enum { TOP, RIGHT, BOTTOM, LEFT, STEP, MISC, TIME };
enum { SHAPE_BITS = 7, SHAPE_FLAT = 1, TOP_DEADLY = 8, POLE_HOLE = 17, IN_FRONT = 0x80 };
enum { MISC_FIRST_SHORE = 11, MISC_FIRST_ITEM = 21, MISC_LAST_ITEM = 28 };

const char *const import_gems[GEM_COUNT] = {"red", "yellow", "blue", "green"};

typedef struct {
    const char *name;
    const galaxy_picture *pictures;
    int32_t count;
    const uint8_t *times, *steps;
    bool is_foreground;
} tile_sheet;

static const uint8_t *foreground_array(const importer *im, size_t which) {
    return im->program.image + TILE_INFO + 2 * (size_t)BACKGROUND_COUNT + which * FOREGROUND_COUNT;
}

static int32_t info(const importer *im, size_t which, int32_t tile) {
    return tile < FOREGROUND_COUNT ? foreground_array(im, which)[tile] : 0;
}

int32_t import_tile_misc(const importer *im, int32_t tile) {
    return info(im, MISC, tile) & ~IN_FRONT;
}

bool import_tile_is_in_front(const importer *im, int32_t tile) {
    return info(im, MISC, tile) & IN_FRONT;
}

/* ---- Animation ---- */

typedef struct {
    int32_t tiles[MAX_FRAMES], count;
    bool stops;
} tile_chain;

/* A chain that falls into a loop further on is played from its start each time, as Tiled has no other way. */
static tile_chain chain_from(const importer *im, const tile_sheet *sheet, int32_t first) {
    tile_chain chain = {0};
    for (int32_t tile = first; chain.count < MAX_FRAMES;) {
        for (int32_t i = 0; i < chain.count; i++)
            if (chain.tiles[i] == tile)
                return chain;
        chain.tiles[chain.count++] = tile;
        int32_t next = tile + (int8_t)sheet->steps[tile];
        chain.stops = sheet->times[tile] == 0 || next == tile || next < 0 || next >= sheet->count;
        if (chain.stops)
            return chain;
        tile = next;
    }
    report_warning(im->log, program_origin(&im->program, TILE_INFO, TILE_INFO_SIZE),
                   "an animation of %s tiles is cut to the limit of %d frames.", sheet->name, MAX_FRAMES);
    return chain;
}

static void write_animation(byte_writer *out, const tile_sheet *sheet, const tile_chain *chain) {
    write_format(out, "  <animation>\n");
    for (int32_t i = 0, tics = 0, ms = 0; i < chain->count; i++) {
        tics += sheet->times[chain->tiles[i]];
        int32_t end = (tics * MS_PER_SECOND + TICS_PER_SECOND / 2) / TICS_PER_SECOND;
        write_format(out, "   <frame tileid=\"%d\" duration=\"%d\"/>\n", chain->tiles[i],
                     chain->stops && i == chain->count - 1 ? 0 : end - ms);
        ms = end;
    }
    write_format(out, "  </animation>\n");
}

static bool changes_in_play(const importer *im, const tile_chain *chain) {
    for (int32_t i = 1; i < chain->count; i++) {
        for (size_t side = TOP; side <= LEFT; side++)
            if (info(im, side, chain->tiles[i]) != info(im, side, chain->tiles[0]))
                return true;
        if (import_tile_misc(im, chain->tiles[i]) != import_tile_misc(im, chain->tiles[0]))
            return true;
    }
    return false;
}

/* ---- Properties ---- */

static void write_word_property(byte_writer *out, const char *name, const char *word) {
    write_format(out, "   <property name=\"%s\" value=\"%s\"/>\n", name, word);
}

static void write_int_property(byte_writer *out, const char *name, int32_t n) {
    write_format(out, "   <property name=\"%s\" type=\"int\" value=\"%d\"/>\n", name, n);
}

static void write_flag_property(byte_writer *out, const char *name, bool is_set) {
    if (is_set)
        write_format(out, "   <property name=\"%s\" type=\"bool\" value=\"true\"/>\n", name);
}

static void write_shape(byte_writer *out, const importer *im, int32_t tile) {
    static const char *const sides[] = {"top", "right", "bottom", "left"};
    static const uint8_t heights[][2] = {[2] = {16, 8}, {8, 0}, {16, 0}, {8, 16}, {0, 8}, {0, 16}};
    int32_t top = info(im, TOP, tile) & SHAPE_BITS, bottom = info(im, BOTTOM, tile) & SHAPE_BITS;
    bool blocks[] = {top, info(im, RIGHT, tile), bottom, info(im, LEFT, tile)};
    bool blocks_below_top = blocks[RIGHT] || blocks[BOTTOM] || blocks[LEFT];
    int32_t slope = top > SHAPE_FLAT ? top : bottom > SHAPE_FLAT ? bottom : 0;
    if (!slope && !blocks_below_top) {
        if (top)
            write_word_property(out, "shape", "platform");
        return;
    }
    write_word_property(out, "shape", top > SHAPE_FLAT ? "slope" : slope ? "ceiling_slope" : "solid");
    if (slope) {
        write_int_property(out, "left", heights[slope][0]);
        write_int_property(out, "right", heights[slope][1]);
    }
    bool has_open = false;
    for (size_t side = TOP; side <= LEFT; side++)
        if (!blocks[side]) {
            write_format(out, "%s%s", has_open ? ", " : "   <property name=\"open\" value=\"", sides[side]);
            has_open = true;
        }
    write_format(out, "%s", has_open ? "\"/>\n" : "");
}

/* Writes the properties that go with it. NULL for none. */
static const char *write_class(byte_writer *out, int32_t misc) {
    static const char *const classes[] = {
        [1] = "pole", "doorway", "hazard", "drop", "lever", "lever", [MISC_BRIDGE] = "bridge_lever", "moon_floor"};
    static const char *const shores[] = {"down", "left", "up", "right"};
    if (misc >= MISC_FIRST_GEM && misc < MISC_FIRST_GEM + GEM_COUNT) {
        write_word_property(out, "gem", import_gems[misc - MISC_FIRST_GEM]);
        return "gem_holder";
    }
    if (misc >= MISC_FIRST_SHORE && misc < MISC_BRIDGE) {
        write_word_property(out, "water", shores[misc - MISC_FIRST_SHORE]);
        return "shore";
    }
    if (misc >= MISC_FIRST_ITEM && misc <= MISC_LAST_ITEM) {
        write_word_property(out, "item", keen4_items[GEM_COUNT + misc - MISC_FIRST_ITEM]);
        return "pickup";
    }
    return misc < (int32_t)COUNT_OF(classes) ? classes[misc] : NULL;
}

static const char *write_properties(byte_writer *out, const importer *im, const tile_chain *chain) {
    int32_t tile = chain->tiles[0], top = info(im, TOP, tile);
    write_shape(out, im, tile);
    write_flag_property(out, "deadly_floor", (top & ~SHAPE_BITS) == TOP_DEADLY);
    write_flag_property(out, "pole_hole", top == POLE_HOLE || info(im, BOTTOM, tile) == POLE_HOLE);
    write_flag_property(out, "in_front", import_tile_is_in_front(im, tile));
    write_flag_property(out, "animate_shape", changes_in_play(im, chain));
    if (info(im, STEP, tile))
        write_int_property(out, "step", (int8_t)info(im, STEP, tile));
    return write_class(out, import_tile_misc(im, tile));
}

static void write_tile(byte_writer *out, const importer *im, const tile_sheet *sheet, int32_t tile) {
    tile_chain chain = chain_from(im, sheet, tile);
    byte_writer properties = import_writer(im);
    const char *class = sheet->is_foreground ? write_properties(&properties, im, &chain) : NULL;
    if (class || properties.size > 0 || chain.count > 1) {
        write_format(out, " <tile id=\"%d\"%s%s%s>\n", tile, class ? " type=\"" : "", class ? class : "",
                     class ? "\"" : "");
        if (properties.size > 0)
            write_format(out, "  <properties>\n%.*s  </properties>\n", (int)properties.size, (char *)properties.bytes);
        if (chain.count > 1)
            write_animation(out, sheet, &chain);
        write_format(out, " </tile>\n");
    }
    out->failed |= properties.failed;
    writer_free(&properties);
}

static bool add_tileset(importer *im, const tile_sheet *sheet) {
    byte_writer out = import_writer(im);
    write_format(
        &out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset version=\"1.8\" name=\"%s\" tilewidth=\"%d\" "
        "tileheight=\"%d\" tilecount=\"%d\" columns=\"%d\">\n <image source=\"%s.png\" width=\"%d\" height=\"%d\"/>\n",
        sheet->name, TILE_SIZE, TILE_SIZE, sheet->count, SHEET_COLUMNS, sheet->name, SHEET_COLUMNS * TILE_SIZE,
        sheet->count / SHEET_COLUMNS * TILE_SIZE);
    for (int32_t tile = 0; tile < sheet->count; tile++)
        write_tile(&out, im, sheet, tile);
    write_format(&out, "</tileset>\n");
    return import_add_file(im, &out, "tilesets/%s.tsx", sheet->name) &&
           import_add_grid(im, sheet->pictures, sheet->count, SHEET_COLUMNS, "tilesets", sheet->name);
}

bool import_tiles(importer *im) {
    const uint8_t *arrays = program_read(&im->program, TILE_INFO, TILE_INFO_SIZE);
    return add_tileset(im, &(tile_sheet){"background", im->graphics->background, BACKGROUND_COUNT, arrays,
                                         arrays + BACKGROUND_COUNT}) &&
           add_tileset(im, &(tile_sheet){"foreground", im->graphics->foreground, FOREGROUND_COUNT,
                                         foreground_array(im, TIME), foreground_array(im, STEP), true});
}
