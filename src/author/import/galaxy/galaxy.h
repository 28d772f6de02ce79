/* galaxy.h: the readers of Keen 4's files, which give plain data. They trust nothing that they read. */
#pragma once

#include "base/bytes.h"
#include "base/report.h"

typedef struct {
    const char *name; /* for messages */
    const uint8_t *bytes;
    size_t size;
} galaxy_file;

static inline uint16_t u16_at(const uint8_t *bytes) {
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static inline int16_t s16_at(const uint8_t *bytes) {
    return (int16_t)u16_at(bytes);
}

static inline uint32_t u32_at(const uint8_t *bytes) {
    return u16_at(bytes) | (uint32_t)u16_at(bytes + 2) << 16;
}

/* An offset and a segment, as an address in the image. */
static inline uint32_t far_pointer_at(const uint8_t *bytes) {
    return u16_at(bytes) + UINT32_C(16) * u16_at(bytes + 2);
}

/* One that has failed, if the file is not that long. */
static inline byte_reader reader_from(const galaxy_file *file, size_t start) {
    return start <= file->size ? reader_over(file->bytes + start, file->size - start) : (byte_reader){.failed = true};
}

/* ---- Where things lie in the image of version 1.4 ---- */

enum {
    IMAGE_SIZE = 251712,
    CODE_SIZE = 0x1EE40,
    DATA_SEGMENT = 0x2EE70,
    AUDIO_HEAD = 0x20DF0,
    AUDIO_HEAD_SIZE = 652,
    GRAPHICS_HEAD = 0x21080,
    GRAPHICS_HEAD_SIZE = 14256,
    MAP_HEAD = 0x24830,
    MAP_HEAD_SIZE = 402,
    TILE_INFO = MAP_HEAD + MAP_HEAD_SIZE,
    TILE_INFO_SIZE = 23004,
    AUDIO_DICTIONARY = 0x354F6,
    GRAPHICS_DICTIONARY = 0x358F6,
    DICTIONARY_SIZE = 1024,
};

/* ---- program.c ---- */

/* The program without its DOS header, unpacked if need be. Its bytes are in `pool`. */
bool program_unpack(arena *pool, const galaxy_file *file, galaxy_file *image, report *log);

typedef struct {
    int line;
    uint32_t address, size;
} program_patch;

/* The image as patched. It remembers who wrote each byte and whether it was read, so that no patch is lost unseen. */
typedef struct {
    const char *name, *script; /* of the files. `script` may be NULL */
    const uint8_t *original;
    uint8_t *image;
    int32_t *lines; /* of the script: which wrote each byte last, or 0 */
    bool *is_read;
    program_patch *patches;
    size_t patch_count;
} galaxy_program;

/* Refuses every edition but Keen 4 v1.4 for EGA. */
bool program_open(arena *pool, const galaxy_file *file, galaxy_program *program, report *log);
/* The bytes must lie within the image. */
const uint8_t *program_read(const galaxy_program *program, uint32_t address, size_t size);
/* The terminated string at any address, or "" if there is none. */
const char *program_text(const galaxy_program *program, uint32_t address);
/* The script's line that wrote any of those bytes, or else the program. */
origin program_origin(const galaxy_program *program, uint32_t address, size_t size);

/* ---- script.c ---- */

enum { LEVEL_COUNT = 19, MAX_SCRIPT_BYTES = 1 << 20 };

typedef enum { DATA_MAPS, DATA_GRAPHICS, DATA_AUDIO, DATA_COUNT } data_file;

/* What a script sets outside the image. Whatever it does not set is NULL. */
typedef struct {
    galaxy_file data[DATA_COUNT];
    const char *level_names[LEVEL_COUNT], *level_entries[LEVEL_COUNT], *hints[LEVEL_COUNT];
} script_settings;

/* Gives a script the file that it names at `where`. */
typedef struct {
    bool (*read)(void *context, const char *name, origin where, galaxy_file *file);
    void *context;
} script_files;

bool script_apply(arena *pool, const galaxy_file *script, script_files files, galaxy_program *program,
                  script_settings *settings, report *log);

/* ---- maps.c ---- */

enum { PLANE_BACKGROUND, PLANE_FOREGROUND, PLANE_INFO, PLANE_COUNT };

typedef struct {
    int32_t width, height; /* 0 if there is no such level */
    uint16_t *planes[PLANE_COUNT];
} galaxy_level;

/* `head` has MAP_HEAD_SIZE bytes. `number` may be LEVEL_COUNT too: the backdrop of the high scores. */
bool maps_read_level(arena *pool, const galaxy_file *file, const uint8_t *head, int32_t number, galaxy_level *out,
                     report *log);

/* ---- chunks.c ---- */

enum { MAX_CHUNK_BYTES = 1 << 17 };

/* A file of Huffman-coded chunks, with its tables. */
typedef struct {
    galaxy_file file;
    const uint8_t *head, *dictionary;
    size_t entry_size; /* in `head` */
} chunk_file;

/* `size` is 0 for a chunk that states its own. One that is absent reads as a reader of nothing. */
bool chunk_read(arena *pool, const chunk_file *from, int32_t number, size_t size, byte_reader *out, report *log);
/* Always false. */
bool chunk_refuse(const chunk_file *from, int32_t number, report *log);

/* ---- graphics.c ---- */

/* The first chunk of each sort, and how many there are. */
enum {
    FONT_FIRST = 3,
    FONT_COUNT = 3,
    PICTURE_FIRST = 6,
    MASKED_PICTURE_FIRST = 121,
    SPRITE_FIRST = 124,
    SPRITE_COUNT = 397,
    SMALL_TILES = 521,
    SMALL_TILE_COUNT = 104,
    BACKGROUND_FIRST = 523,
    BACKGROUND_COUNT = 1296,
    FOREGROUND_FIRST = 1819,
    FOREGROUND_COUNT = 2916,
    GRAPHICS_CHUNKS = 4751,
};

enum { TILE_SIZE = 16, UNITS_PER_PX = 16, MAX_PICTURE_SIDE = 512 };

/* Whole planes of bits. With no planes it is blank. */
typedef struct {
    int32_t width, height; /* in px; the width is a multiple of 8 */
    const uint8_t *planes;
    bool masked;
} galaxy_picture;

typedef struct {
    galaxy_picture picture;
    int32_t x, y;                     /* of the picture, in units from the object's position */
    int32_t left, top, right, bottom; /* of the box, likewise. They are inclusive */
} galaxy_sprite;

typedef struct {
    int32_t height;
    uint8_t widths[256];
    const uint8_t *glyphs[256]; /* rows of (width + 7) / 8 bytes */
} galaxy_font;

typedef struct {
    galaxy_font fonts[FONT_COUNT];
    galaxy_picture pictures[SPRITE_FIRST - PICTURE_FIRST]; /* the masked ones too */
    galaxy_sprite sprites[SPRITE_COUNT];
    galaxy_picture small_tiles[SMALL_TILE_COUNT], background[BACKGROUND_COUNT], foreground[FOREGROUND_COUNT];
} galaxy_graphics;

bool graphics_read(arena *pool, const chunk_file *from, galaxy_graphics *out, report *log);

/* A colour from 0 to 15, with PIXEL_SEE_THROUGH where the mask lets the background through. */
enum { PIXEL_SEE_THROUGH = 16 };
unsigned picture_pixel(const galaxy_picture *picture, int32_t x, int32_t y);

/* ---- audio.c ---- */

enum { EFFECT_COUNT = 52, SONG_COUNT = 6, EFFECT_RATE = 140, SONG_RATE = 560, INSTRUMENT_SIZE = 10 };

/* For the AdLib card, or with no instrument for the PC's speaker. */
typedef struct {
    const uint8_t *samples, *instrument;
    size_t count;
    int32_t priority, octave;
} galaxy_effect;

typedef struct {
    const uint8_t *records; /* register, value, and a u16 of waiting */
    size_t count;
    size_t duration; /* in 1/SONG_RATE s */
} galaxy_song;

typedef struct {
    galaxy_effect effects[EFFECT_COUNT];
    galaxy_song songs[SONG_COUNT];
} galaxy_audio;

bool audio_read_all(arena *pool, const chunk_file *from, galaxy_audio *out, report *log);
