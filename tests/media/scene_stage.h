/* What the tests of drawing a level share. */
#pragma once

#include "content/content.h"
#include "media/image_file.h"
#include "media/probe.h"
#include "media/scene.h"
#include "support/picture.h"
#include "support/scratch.h"
#include "support/test.h"

/* A game with a view of 64 x 64 px, and a level of it on a grid of 2 px. */
typedef struct {
    scratch folder;
    report log;
    content *game;
    content_level *loaded;
    world *w;
    image_cache *images;
    scene *drawn;
    bitmap canvas;
    scene_options options;
} stage;

static inline void write_picture(stage *s, const char *name, const char *rows) {
    bitmap b = picture_from(rows);
    assert_true(image_write_png(&b, scratch_path(&s->folder, name), &s->log));
    bitmap_free(&b);
}

static inline int set_up(void **state) {
    stage *s = *state = test_calloc(1, sizeof *s);
    *s = (stage){.folder = scratch_make(), .log = {.memory = &mem_system}, .options = {.blend = BLEND_NOW}};
    write_picture(s, "tiles.png", "rrggbyww rrggcmww");
    write_picture(s, "tree.png", "ggg .y. .y. .y.");
    write_picture(s, "sheet.png", "rrggbbbb rr..bbbb");
    assert_true(bitmap_init(&s->canvas, &mem_system, 64, 64));
    return 0;
}

static inline int tear_down(void **state) {
    stage *s = *state;
    bitmap_free(&s->canvas);
    scene_destroy(s->drawn);
    image_cache_destroy(s->images);
    world_destroy(s->w);
    content_level_free(s->loaded);
    content_free(s->game);
    report_clear(&s->log);
    scratch_remove(&s->folder);
    test_free(s);
    return 0;
}

/* Tiles 1 to 4 are those of tiles.png, of which 4 blinks red and green every 100 ms, and 5 is the tree. */
static const char tilesets[] =
    "<tileset firstgid='1' name='t' tilewidth='2' tileheight='2'><image source='../tiles.png'/><tile id='3'><animation>"
    "<frame tileid='0' duration='100'/><frame tileid='1' duration='100'/></animation></tile></tileset>"
    "<tileset firstgid='5' name='c' tilewidth='3' tileheight='4' columns='0'>"
    "<tile id='0'><image source='../tree.png'/></tile></tileset>";

/* A layer of 256 x 32 cells, whose top row starts with the tiles given. */
static inline const char *tile_layer(stage *s, const char *attributes, const char *inside, const char *first_tiles) {
    static const char zero[] = ",0";
    size_t count = 256 * 32 - 1;
    for (const char *c = first_tiles; *c; c++)
        count -= *c == ',';
    char *zeros = arena_alloc(&s->folder.strings, count * 2 + 1, 1);
    for (size_t i = 0; i < count * 2; i++)
        zeros[i] = zero[i % 2];
    return scratch_format(&s->folder, "<layer width='256' height='32' %s>%s<data encoding='csv'>%s%s</data></layer>",
                          attributes, inside, first_tiles, zeros);
}

/* In `lua`, SHEET has two frames of 4 x 2 px, and BOX is that size. */
static inline void load(stage *s, const char *lua, const char *map_attributes, const char *layers) {
    scratch *folder = &s->folder;
    scratch_write(folder, "game.lua",
                  scratch_format(folder,
                                 "game { view = { width = 64, height = 64 } }\n"
                                 "local SHEET = { image = 'sheet.png', width = 4, height = 2 }\n"
                                 "local BOX = { width = 4, height = 2 }\n%s",
                                 lua));
    scratch_write(folder, "levels/a.tmx",
                  scratch_format(folder,
                                 "<map orientation='orthogonal' width='256' height='32' tilewidth='2' tileheight='2' "
                                 "%s>%s%s</map>",
                                 map_attributes, tilesets, layers));
    s->game = content_load(&mem_system, &(content_options){.game = folder->path, .probe = &media_file_probe}, &s->log);
    assert_string_equal(report_first_error(&s->log), "");
    s->loaded = content_load_level(s->game, "a", &s->log);
    assert_string_equal(report_first_error(&s->log), "");
    s->w = world_create(&mem_system, content_definitions(s->game), s->loaded->level, &(world_start){0}, &s->log);
    s->images = image_cache_create(&mem_system, content_files(s->game));
    s->drawn = scene_create(&mem_system, s->images, s->loaded->map, s->w->defs, &s->log);
    assert_string_equal(report_first_error(&s->log), "");
}

/* Loads a level with one actor, of the kind "a" that has these keys, whose frame is drawn at the top left. */
static inline actor *load_actor(stage *s, const char *keys) {
    load(s, scratch_format(&s->folder, "actor 'a' { sheet = SHEET, %s }", keys), "",
         "<objectgroup><object type='a' x='2' y='2'><point/></object></objectgroup>");
    return &s->w->actors[0];
}

static inline const bitmap *view(stage *s) {
    assert_true(scene_draw(s->drawn, &s->canvas, s->w, &s->options));
    return &s->canvas;
}

static inline void step(stage *s, int32_t ticks) {
    while (ticks-- > 0)
        assert_true(world_step(s->w, 0));
}

#define ON_STAGE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)
