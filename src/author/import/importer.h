/* importer.h: what the parts of `pogo import` share. Each makes its files in memory, and output.c writes them. */
#pragma once

#include "author/import/galaxy/galaxy.h"
#include "author/import/import.h"
#include "author/import/keen4.h"
#include "author/new/parts.h"
#include "base/embedded.h"
#include "media/bitmap.h"

enum { IMPORT_PATH_SIZE = 64, IMPORT_NAME_SIZE = 48 };

typedef struct {
    char path[IMPORT_PATH_SIZE];
    byte_writer content;
} made_file;

/* Frames of one size in rows, which all have the actor at one point: the middle, `above` px from the top. */
typedef struct {
    int16_t *sprites; /* the chunk of each frame, or SPRITE_NONE */
    int32_t count;
    int32_t width, height, above;
} sprite_sheet;

typedef struct {
    arena pool;
    report *log;

    galaxy_program program;
    script_settings settings; /* with all of its data files */
    chunk_file graphics_file;
    galaxy_graphics *graphics;
    galaxy_audio audio;
    galaxy_level levels[LEVEL_COUNT];

    sprite_sheet *sheets; /* one for each of keen4_creatures */
    const char **actions; /* likewise, as lines of Lua */
    made_file *files;
    size_t file_count, file_capacity;
} importer;

/* ---- import.c ---- */

/* The steps that need no disk, once the program is patched and the data files are known. */
bool import_read(importer *im);
bool import_convert(importer *im, const import_request *request);
void importer_free(importer *im);

/* ---- source.c ---- */

/* Opens the program, applies the script if there is one, and finds the data files. */
bool import_open_source(importer *im, const import_request *request);

/* ---- output.c ---- */

static inline byte_writer import_writer(const importer *im) {
    return (byte_writer){.memory = im->pool.memory};
}

/* These two take over the writer and the bitmap, and report one that ran out of memory. */
bool import_add_file(importer *im, byte_writer *written, const char *path_format, ...) PRINTF_LIKE(3, 4);
bool import_add_image(importer *im, bitmap *image, const char *folder, const char *name);
bool import_check_output(importer *im, const import_request *request);
bool import_write_output(importer *im, const content_options *options, const import_request *request);

/* ---- pictures.c ---- */

void import_draw(bitmap *onto, const galaxy_picture *picture, int32_t x, int32_t y);
/* Pictures of one size, in rows. */
bool import_add_grid(importer *im, const galaxy_picture *pictures, int32_t count, int32_t columns, const char *folder,
                     const char *name);
bool import_pictures(importer *im);

/* ---- sprites.c ---- */

enum { SPRITE_NONE = -1, SPRITE_KEEP = 0 };

static inline bool is_sprite(int32_t chunk) {
    return chunk >= SPRITE_FIRST && chunk < SPRITE_FIRST + SPRITE_COUNT;
}

/* Which sprites a sheet needs. */
typedef struct {
    bool has[SPRITE_COUNT], has_blank;
} sprite_set;

bool import_plan_sheet(importer *im, const creature *c, sprite_set used);
int32_t import_frame(const importer *im, const creature *c, int32_t sprite);
/* The point that is drawn at the actor, in px from the position that DOS gives the object. */
pixel_point import_anchor(const importer *im, const creature *c, int32_t sprite);
/* An item's first sprite, which is followed by its second. */
int32_t import_item_sprite(const importer *im, int32_t item);
/* Where its picture for Tiled lies from the actor, which is at the bottom centre. */
pixel_rect import_icon(const importer *im, const placement *p);
/* The first placement that has the same picture. */
const placement *import_icon_owner(const placement *p);
bool import_sprites(importer *im);

/* ---- actions.c ---- */

/* The creature that owns the action at that offset in the data segment, or NULL. */
const creature *import_find_action(uint32_t offset, char name[IMPORT_NAME_SIZE]);
bool import_actions(importer *im);

/* ---- tiles.c ---- */

enum { MISC_DOOR = 2, MISC_SWITCH_OFF = 5, MISC_SWITCH_ON, MISC_FIRST_GEM, MISC_BRIDGE = 15, GEM_COUNT = 4 };
extern const char *const import_gems[GEM_COUNT];
int32_t import_tile_misc(const importer *im, int32_t tile);
bool import_tile_is_in_front(const importer *im, int32_t tile);
bool import_tiles(importer *im);

/* ---- levels.c and objects.c ---- */

/* The first tile of each tileset, as a map numbers them. */
enum {
    FOREGROUND_GID = 1,
    BACKGROUND_GID = FOREGROUND_GID + FOREGROUND_COUNT,
    ICON_GID = BACKGROUND_GID + BACKGROUND_COUNT
};

void import_level_name(int32_t number, char name[IMPORT_NAME_SIZE]);
/* The placement of the level's hero and its cell, or NULL. */
const placement *import_find_hero(const galaxy_level *lv, int32_t *cell);
/* Returns the next free id. */
int32_t import_write_objects(importer *im, int32_t number, byte_writer *out);
bool import_levels(importer *im);

/* ---- texts.c ---- */

/* DOS's text as a string of Lua, without the blanks at the ends of its lines. With `one_line`, breaks become spaces. */
void write_dos_text(byte_writer *out, const char *text, size_t length, bool one_line);
/* `n` / `divisor`, which divides 10,000. */
void write_ratio(byte_writer *out, int32_t n, int32_t divisor);
bool import_texts(importer *im);

/* ---- sounds.c ---- */

bool import_sounds(importer *im);

/* ---- scripts.c ---- */

/* The folder game/ beside this file, which the build compiles in. */
extern const embedded_file import_game_files[];

bool import_scripts(importer *im);

/* ---- patches.c ---- */

/* Warns of each patch that nothing has read, so it comes last. */
bool import_list_lost_patches(importer *im);
