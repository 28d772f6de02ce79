/* A sheet for each creature, the boxes of its frames, and its picture for Tiled. */
#include "author/import/importer.h"

enum { SHEET_COLUMNS = 8, MAX_SHEET_PIXELS = 4 << 20 };

static const galaxy_sprite *sprite_of(const importer *im, int32_t chunk) {
    return &im->graphics->sprites[chunk - SPRITE_FIRST];
}

static sprite_sheet *sheet_of(const importer *im, const creature *c) {
    return &im->sheets[c - keen4_creatures];
}

pixel_point import_anchor(const importer *im, const creature *c, int32_t sprite) {
    const galaxy_sprite *across = sprite_of(im, c->anchor == ANCHOR_OWN ? sprite : c->main_sprite);
    const galaxy_sprite *down = sprite_of(im, c->anchor == ANCHOR_FIXED ? c->main_sprite : sprite);
    return (pixel_point){floor_div(across->left + across->right + UNITS_PER_PX, 2 * UNITS_PER_PX),
                         floor_div(down->bottom, UNITS_PER_PX) + 1};
}

/* From the actor. */
static pixel_rect picture_place(const importer *im, const creature *c, int32_t chunk) {
    const galaxy_sprite *s = sprite_of(im, chunk);
    pixel_point anchor = import_anchor(im, c, chunk);
    return (pixel_rect){floor_div(s->x, UNITS_PER_PX) - anchor.x, floor_div(s->y, UNITS_PER_PX) - anchor.y,
                        s->picture.width, s->picture.height};
}

static int32_t centred_width(pixel_rect place) {
    return 2 * max_of(1, max_of(-place.x, place.x + place.width));
}

int32_t import_item_sprite(const importer *im, int32_t item) {
    int32_t first = u16_at(program_read(&im->program, ITEM_SPRITES + 2 * (uint32_t)item, 2));
    return is_sprite(first) && is_sprite(first + 1) ? first : keen4_creature("item")->main_sprite;
}

int32_t import_frame(const importer *im, const creature *c, int32_t sprite) {
    const sprite_sheet *sheet = sheet_of(im, c);
    int32_t frame = 0;
    while (frame < sheet->count - 1 && sheet->sprites[frame] != sprite)
        frame++;
    return frame;
}

static void measure_sheet(const importer *im, const creature *c, sprite_sheet *sheet) {
    int32_t below = 0;
    sheet->width = 2;
    sheet->above = 1;
    for (int32_t i = 0; i < sheet->count && sheet->sprites[i] != SPRITE_NONE; i++) {
        pixel_rect place = picture_place(im, c, sheet->sprites[i]);
        sheet->width = max_of(sheet->width, centred_width(place));
        sheet->above = max_of(sheet->above, -place.y);
        below = max_of(below, place.y + place.height);
    }
    sheet->height = sheet->above + below;
}

bool import_plan_sheet(importer *im, const creature *c, sprite_set used) {
    sprite_sheet *sheet = sheet_of(im, c);
    if (!(sheet->sprites = arena_alloc(&im->pool, SPRITE_COUNT + 1, sizeof *sheet->sprites)))
        return report_no_memory(im->log);
    used.has[c->main_sprite - SPRITE_FIRST] = true;
    for (int32_t i = 0; c->has_item_sprites && i < 2 * ITEM_COUNT; i++)
        used.has[import_item_sprite(im, i / 2) + i % 2 - SPRITE_FIRST] = true;
    for (size_t run = 0; run < COUNT_OF(c->sprites) && c->sprites[run][0]; run++)
        for (int16_t chunk = c->sprites[run][0]; chunk <= c->sprites[run][1]; chunk++) {
            sheet->sprites[sheet->count++] = chunk;
            used.has[chunk - SPRITE_FIRST] = false;
        }
    for (int32_t i = 0; i < SPRITE_COUNT; i++)
        if (used.has[i])
            sheet->sprites[sheet->count++] = (int16_t)(SPRITE_FIRST + i);
    if (used.has_blank)
        sheet->sprites[sheet->count++] = SPRITE_NONE;
    measure_sheet(im, c, sheet);
    return (int64_t)sheet->width * sheet->height * sheet->count <= MAX_SHEET_PIXELS ||
           report_error(im->log, (origin){im->graphics_file.file.name, 0},
                        "the sprites of \"%s\" need a sheet past the limit of %d px. Check their sizes and origins.",
                        c->name, MAX_SHEET_PIXELS);
}

/* ---- Sheets ---- */

static void draw_sprite(bitmap *onto, const importer *im, const creature *c, int32_t chunk, int32_t x, int32_t y) {
    pixel_rect place = picture_place(im, c, chunk);
    import_draw(onto, &sprite_of(im, chunk)->picture, x + place.x, y + place.y);
}

static bool add_sheet(importer *im, const creature *c) {
    const sprite_sheet *sheet = sheet_of(im, c);
    int32_t columns = min_of(sheet->count, SHEET_COLUMNS), rows = (sheet->count + columns - 1) / columns;
    bitmap image;
    if (bitmap_init(&image, im->pool.memory, columns * sheet->width, rows * sheet->height))
        for (int32_t i = 0; i < sheet->count && sheet->sprites[i] != SPRITE_NONE; i++)
            draw_sprite(&image, im, c, sheet->sprites[i], i % columns * sheet->width + sheet->width / 2,
                        i / columns * sheet->height + sheet->above);
    return import_add_image(im, &image, "sprites", c->name);
}

static void write_boxes(byte_writer *out, const importer *im, const creature *c) {
    const sprite_sheet *sheet = sheet_of(im, c);
    pixel_point main = import_anchor(im, c, c->main_sprite);
    write_format(out, "  %s = {\n    corner = { x = %d, y = %d },\n", c->name, -main.x, -main.y);
    for (int32_t i = 0; i < sheet->count && sheet->sprites[i] != SPRITE_NONE; i++) {
        const galaxy_sprite *s = sprite_of(im, sheet->sprites[i]);
        pixel_point anchor = import_anchor(im, c, sheet->sprites[i]);
        write_format(out, "    [%d] = { left = %d, top = %d, right = %d, bottom = %d, sprite = %d },\n", i,
                     floor_div(s->left, UNITS_PER_PX) - anchor.x, floor_div(s->top, UNITS_PER_PX) - anchor.y,
                     floor_div(s->right, UNITS_PER_PX) + 1 - anchor.x,
                     floor_div(s->bottom, UNITS_PER_PX) + 1 - anchor.y, sheet->sprites[i]);
    }
    write_format(out, "  },\n");
}

static bool add_sheet_list(importer *im) {
    byte_writer out = import_writer(im);
    write_format(&out, "-- Each creature's pictures. Left and right have frames of their own, so none is mirrored.\n"
                       "return {\n  small_tiles = { image = \"sprites/small_tiles.png\", width = 8, height = 8 },\n");
    for (const creature *c = keen4_creatures; c->name; c++) {
        const sprite_sheet *s = sheet_of(im, c);
        if (c->main_sprite)
            write_format(&out,
                         "  %s = { image = \"sprites/%s.png\", width = %d, height = %d, y = %d, mirror = false },\n",
                         c->name, c->name, s->width, s->height, s->height - s->above);
    }
    write_format(&out, "}\n");
    return import_add_file(im, &out, "lib/imported/sheets.lua");
}

static bool add_box_list(importer *im) {
    byte_writer out = import_writer(im);
    write_format(&out,
                 "-- The box that each frame has in DOS, in px from the actor, and the number of its sprite there.\n"
                 "-- `corner` is the point that DOS calls the creature's position.\nreturn {\n");
    for (const creature *c = keen4_creatures; c->name; c++)
        if (c->main_sprite)
            write_boxes(&out, im, c);
    write_format(&out, "}\n");
    return import_add_file(im, &out, "lib/imported/boxes.lua");
}

/* ---- Pictures for Tiled ---- */

static int32_t icon_sprite(const importer *im, const placement *p) {
    return p->item ? import_item_sprite(im, p->item - 1) : keen4_creature(p->creature)->main_sprite;
}

pixel_rect import_icon(const importer *im, const placement *p) {
    pixel_rect place = picture_place(im, keen4_creature(p->creature), icon_sprite(im, p));
    int32_t width = centred_width(place), height = max_of(-place.y, 1);
    return (pixel_rect){-width / 2, -height, width, height};
}

const placement *import_icon_owner(const placement *p) {
    while (p > keen4_placements && p[-1].creature && strcmp(p[-1].creature, p->creature) == 0 &&
           strcmp(p[-1].kind, p->kind) == 0)
        p--;
    return p;
}

static bool add_icon(importer *im, const placement *p, byte_writer *tileset) {
    pixel_rect icon = import_icon(im, p);
    const char *name = p->item ? p->kind : p->creature;
    write_format(
        tileset,
        " <tile id=\"%d\" type=\"%s\">\n  <image width=\"%d\" height=\"%d\" source=\"actors/%s.png\"/>\n </tile>\n",
        (int)(p - keen4_placements), p->kind, icon.width, icon.height, name);
    bitmap image;
    if (bitmap_init(&image, im->pool.memory, icon.width, icon.height))
        draw_sprite(&image, im, keen4_creature(p->creature), icon_sprite(im, p), -icon.x, -icon.y);
    return import_add_image(im, &image, "tilesets/actors", name);
}

static bool has_icon(const placement *p) {
    return p->creature && import_icon_owner(p) == p;
}

static bool add_icons(importer *im) {
    int32_t count = 0, width = 0, height = 0;
    for (const placement *p = keen4_placements; p->kind; p++)
        if (has_icon(p)) {
            count++;
            width = max_of(width, import_icon(im, p).width);
            height = max_of(height, import_icon(im, p).height);
        }
    byte_writer out = import_writer(im);
    write_format(
        &out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset version=\"1.8\" name=\"actors\" tilewidth=\"%d\" "
        "tileheight=\"%d\" tilecount=\"%d\" columns=\"0\">\n",
        width, height, count);
    bool ok = true;
    for (const placement *p = keen4_placements; ok && p->kind; p++)
        ok = !has_icon(p) || add_icon(im, p, &out);
    write_format(&out, "</tileset>\n");
    return import_add_file(im, &out, "tilesets/actors.tsx") && ok;
}

bool import_sprites(importer *im) {
    for (int32_t item = 0; item < ITEM_COUNT; item++) {
        uint32_t address = ITEM_SPRITES + 2 * (uint32_t)item;
        if (import_item_sprite(im, item) != u16_at(im->program.image + address))
            report_warning(im->log, program_origin(&im->program, address, 2),
                           "the item \"%s\" has a picture that is no sprite, so it is given another.",
                           keen4_items[item]);
    }
    for (const creature *c = keen4_creatures; c->name; c++)
        if (c->main_sprite && !add_sheet(im, c))
            return false;
    return add_sheet_list(im) && add_box_list(im) && add_icons(im);
}
