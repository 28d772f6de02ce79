/* EGAGRAPH: fonts, pictures, sprites and tiles. */
#include "author/import/galaxy/galaxy.h"

#include <stdlib.h>

enum { PICTURE_TABLE, MASKED_PICTURE_TABLE, SPRITE_TABLE };
enum { PICTURE_ROW_SIZE = 4, SPRITE_ROW_SIZE = 18, FONT_HEADER_SIZE = 2 + 3 * 256, MAX_FONT_SIDE = 64 };

typedef struct {
    arena *pool;
    const chunk_file *from;
    report *log;
} graphics_reader;

static size_t plane_size(const galaxy_picture *picture) {
    return (size_t)(picture->width / 8) * (size_t)picture->height;
}

static size_t picture_size(const galaxy_picture *picture) {
    return plane_size(picture) * (picture->masked ? 5 : 4);
}

unsigned picture_pixel(const galaxy_picture *picture, int32_t x, int32_t y) {
    if (!picture->planes)
        return picture->masked ? PIXEL_SEE_THROUGH : 0;
    const uint8_t *at = picture->planes + (y * picture->width + x) / 8;
    unsigned bits = 0;
    for (size_t plane = 0; plane < (picture->masked ? 5U : 4U); plane++)
        bits |= ((unsigned)at[plane * plane_size(picture)] >> (7 - x % 8) & 1U) << plane;
    return picture->masked ? bits >> 1 | (bits & 1) * PIXEL_SEE_THROUGH : bits;
}

static bool read_table(const graphics_reader *r, int32_t chunk, size_t size, const uint8_t **rows) {
    byte_reader in;
    return chunk_read(r->pool, r->from, chunk, 0, &in, r->log) &&
           ((*rows = read_raw(&in, size)) != NULL || chunk_refuse(r->from, chunk, r->log));
}

static bool refuse_size(const graphics_reader *r, int32_t chunk) {
    return report_error(r->log, (origin){r->from->file.name, 0},
                        "picture %d reaches past the limit of %d px. Make it smaller.", (int)chunk, MAX_PICTURE_SIDE);
}

/* `row` is its table's, which starts with its size. */
static bool read_picture(const graphics_reader *r, int32_t chunk, const uint8_t *row, galaxy_picture *out) {
    *out = (galaxy_picture){8 * u16_at(row), u16_at(row + 2), .masked = chunk >= MASKED_PICTURE_FIRST};
    if (out->width > MAX_PICTURE_SIDE || out->height > MAX_PICTURE_SIDE)
        return refuse_size(r, chunk);
    byte_reader in;
    if (!chunk_read(r->pool, r->from, chunk, 0, &in, r->log))
        return false;
    return !in.at || (out->planes = read_raw(&in, picture_size(out))) != NULL || chunk_refuse(r->from, chunk, r->log);
}

static bool read_pictures(const graphics_reader *r, int32_t table, int32_t first, int32_t end, galaxy_picture *out) {
    const uint8_t *rows;
    bool ok = read_table(r, table, (size_t)(end - first) * PICTURE_ROW_SIZE, &rows);
    for (int32_t chunk = first; ok && chunk < end; chunk++, rows += PICTURE_ROW_SIZE)
        ok = read_picture(r, chunk, rows, &out[chunk - PICTURE_FIRST]);
    return ok;
}

static bool read_sprites(const graphics_reader *r, galaxy_sprite *out) {
    const uint8_t *row;
    if (!read_table(r, SPRITE_TABLE, (size_t)SPRITE_COUNT * SPRITE_ROW_SIZE, &row))
        return false;
    for (int32_t i = 0; i < SPRITE_COUNT; i++, row += SPRITE_ROW_SIZE) {
        int32_t *const lengths[] = {&out[i].x, &out[i].y, &out[i].left, &out[i].top, &out[i].right, &out[i].bottom};
        for (size_t k = 0; k < sizeof lengths / sizeof *lengths; k++) {
            *lengths[k] = s16_at(row + 4 + 2 * k);
            if (abs(*lengths[k]) > MAX_PICTURE_SIDE * UNITS_PER_PX)
                return refuse_size(r, SPRITE_FIRST + i);
        }
        if (!read_picture(r, SPRITE_FIRST + i, row, &out[i].picture))
            return false;
    }
    return true;
}

static bool read_font(const graphics_reader *r, int32_t chunk, galaxy_font *out) {
    byte_reader in;
    if (!chunk_read(r->pool, r->from, chunk, 0, &in, r->log))
        return false;
    if (!in.at)
        return true;
    if (in.left < FONT_HEADER_SIZE || u16_at(in.at) > MAX_FONT_SIDE)
        return chunk_refuse(r->from, chunk, r->log);
    out->height = u16_at(in.at);
    for (size_t code = 0; code < 256; code++) {
        size_t start = u16_at(in.at + 2 + 2 * code), width = in.at[2 + 2 * 256 + code];
        if (width == 0)
            continue;
        if (width > MAX_FONT_SIDE || start + (width + 7) / 8 * (size_t)out->height > in.left)
            return chunk_refuse(r->from, chunk, r->log);
        out->widths[code] = (uint8_t)width;
        out->glyphs[code] = in.at + start;
    }
    return true;
}

/* A chunk of tiles does not state its size. */
static bool read_tiles(const graphics_reader *r, int32_t chunk, galaxy_picture tile, size_t count,
                       galaxy_picture *out) {
    byte_reader in;
    if (!chunk_read(r->pool, r->from, chunk, count * picture_size(&tile), &in, r->log))
        return false;
    for (size_t i = 0; i < count; i++) {
        out[i] = tile;
        out[i].planes = read_raw(&in, picture_size(&tile));
    }
    return true;
}

bool graphics_read(arena *pool, const chunk_file *from, galaxy_graphics *out, report *log) {
    graphics_reader r = {pool, from, log};
    bool ok = read_pictures(&r, PICTURE_TABLE, PICTURE_FIRST, MASKED_PICTURE_FIRST, out->pictures) &&
              read_pictures(&r, MASKED_PICTURE_TABLE, MASKED_PICTURE_FIRST, SPRITE_FIRST, out->pictures) &&
              read_sprites(&r, out->sprites) &&
              read_tiles(&r, SMALL_TILES, (galaxy_picture){8, 8}, SMALL_TILE_COUNT, out->small_tiles);
    for (int32_t i = 0; ok && i < FONT_COUNT; i++)
        ok = read_font(&r, FONT_FIRST + i, &out->fonts[i]);
    for (int32_t i = 0; ok && i < BACKGROUND_COUNT; i++)
        ok = read_tiles(&r, BACKGROUND_FIRST + i, (galaxy_picture){TILE_SIZE, TILE_SIZE}, 1, &out->background[i]);
    for (int32_t i = 0; ok && i < FOREGROUND_COUNT; i++)
        ok = read_tiles(&r, FOREGROUND_FIRST + i, (galaxy_picture){TILE_SIZE, TILE_SIZE, .masked = true}, 1,
                        &out->foreground[i]);
    /* Nothing uses the last chunk, a demo, but it shows whether the file is whole. */
    return ok && chunk_read(pool, from, GRAPHICS_CHUNKS - 1, 0, &(byte_reader){0}, log);
}
