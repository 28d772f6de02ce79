#include "support/blank_keen.h"

#include "author/import/keen4.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 6, RUN_TAG = 0xABCD, HERO = 1, FIRST_AFTER_TILES = FOREGROUND_FIRST + FOREGROUND_COUNT };

static void put(blank_keen *game, size_t address, size_t n, size_t size) {
    for (size_t i = 0; i < size; i++)
        game->program[BLANK_HEADER_SIZE + address + i] = (uint8_t)(n >> 8 * i);
}

/* The node for the `depth` bits that make `bits` is number 254 - (2^depth - 1 + bits). */
static void put_dictionary(blank_keen *game, size_t address) {
    for (size_t depth = 0; depth < 8; depth++)
        for (size_t next = 0; next < (size_t)2 << depth; next++) {
            size_t first = (size_t)1 << depth, node = 255 - first - next % first;
            put(game, address + 4 * node + 2 * (next / first), depth == 7 ? next : 256 + 255 - 2 * first - next, 2);
        }
}

/* Levels 0 and 1, whose planes are one and the same: Keen, in a room of zeros. */
static void put_level(blank_keen *game) {
    static const uint16_t words[] = {12,
                                     2 * SIDE * SIDE,
                                     HERO,
                                     RUN_TAG,
                                     SIDE * SIDE - 1,
                                     0,
                                     0, /* the plane */
                                     0,
                                     0,
                                     0,
                                     0,
                                     0,
                                     0,
                                     14,
                                     14,
                                     14,
                                     SIDE,
                                     SIDE};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        write_word(&game->data[DATA_MAPS], words[i], 2);
    put(game, MAP_HEAD, RUN_TAG, 2);
    put(game, MAP_HEAD + 2, 14, 4);
    put(game, MAP_HEAD + 6, 14, 4);
}

void blank_keen_set_chunk(blank_keen *game, data_file file, int32_t number, const void *bytes, size_t size) {
    byte_writer *out = &game->data[file];
    size_t entry_size = file == DATA_GRAPHICS ? 3 : 4;
    put(game, (file == DATA_GRAPHICS ? GRAPHICS_HEAD : AUDIO_HEAD) + entry_size * (size_t)number, out->size,
        entry_size);
    if (file == DATA_AUDIO || number < SMALL_TILES || number >= FIRST_AFTER_TILES)
        write_word(out, size, 4);
    write_raw(out, bytes, size);
}

blank_keen *blank_keen_make(void) {
    static const uint8_t empty_table[18 * SPRITE_COUNT];
    enum { SIZE = BLANK_HEADER_SIZE + IMAGE_SIZE };
    blank_keen *game = calloc(1, sizeof *game);
    if (!game)
        abort();
    for (size_t i = 0; i < DATA_COUNT; i++)
        game->data[i].memory = &mem_system;
    const uint8_t header[] = {'M', 'Z', SIZE % 256, SIZE % 512 / 256, (SIZE / 512 + 1) % 256, (SIZE / 512 + 1) / 256,
                              0,   0,   2};
    memcpy(game->program, header, sizeof header);
    put(game, 1, DATA_SEGMENT / 16, 2);
    for (size_t i = 0; i < ITEM_COUNT; i++)
        put(game, ITEM_SPRITES + 2 * i, SPRITE_FIRST, 2);
    put_dictionary(game, AUDIO_DICTIONARY);
    put_dictionary(game, GRAPHICS_DICTIONARY);
    put_level(game);
    memset(game->program + BLANK_HEADER_SIZE + GRAPHICS_HEAD, 0xFF, GRAPHICS_HEAD_SIZE);
    for (int32_t table = 0; table < FONT_FIRST; table++)
        blank_keen_set_chunk(game, DATA_GRAPHICS, table, empty_table, sizeof empty_table);
    blank_keen_set_chunk(game, DATA_AUDIO, 0, "", 0); /* and so is every other, as each starts at 0 */
    return game;
}

void blank_keen_free(blank_keen *game) {
    for (size_t i = 0; i < DATA_COUNT; i++)
        writer_free(&game->data[i]);
    free(game);
}
