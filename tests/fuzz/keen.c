/* The files of Keen 4, and what `pogo import` makes of whatever their readers take. */
#include "author/import/importer.h"
#include "base/utf8.h"
#include "fuzz/target.h"
#include "support/blank_keen.h"

enum { AUDIO_CHUNKS = AUDIO_HEAD_SIZE / 4 - 1, SLOW_STEPS_ONE_IN = 128, MAX_FUZZED_SONG = 4 * SONG_RATE };

static void set_up(fuzz_rig *rig) {
    rig->game = small_game_write("");
}

static bool read_lzexe(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    arena pool = {.memory = &fuzz_memory};
    galaxy_file image;
    bool taken = program_unpack(&pool, &(galaxy_file){"program", bytes, size}, &image, &rig->game->log);
    REQUIRE(!taken || arena_copy(&pool, image.bytes, image.size, 1), NULL);
    arena_free(&pool);
    return taken;
}

const fuzz_target fuzz_lzexe = {"lzexe", false, "tests/fuzz/seeds/lzexe/*", set_up, read_lzexe};

static importer open_blank(fuzz_rig *rig, const blank_keen *game) {
    importer im = {{.memory = &fuzz_memory}, &rig->game->log};
    REQUIRE(program_open(&im.pool, &(galaxy_file){"program", game->program, sizeof game->program}, &im.program, im.log),
            im.log);
    for (size_t i = 0; i < DATA_COUNT; i++)
        im.settings.data[i] = (galaxy_file){"data", game->data[i].bytes, game->data[i].size};
    return im;
}

/* Encoding the tilesets and playing the sounds take far longer than all the rest, so only some inputs get that far. */
static bool convert(importer *im, blank_keen *game, size_t input_size, bool (*quick_steps)(importer *im)) {
    bool taken = import_read(im), is_whole = input_size % SLOW_STEPS_ONE_IN == 0;
    for (size_t i = 0; i < SONG_COUNT; i++)
        is_whole &= im->audio.songs[i].duration <= MAX_FUZZED_SONG;
    taken = taken && (is_whole ? import_convert(im, &(import_request){0}) : quick_steps(im));
    for (made_file *file = im->files; taken && file < im->files + im->file_count; file++) {
        write_raw(&file->content, "", vfs_has_type(file->path, "lua"));
        REQUIRE(!vfs_has_type(file->path, "lua") || utf8_is_valid((const char *)file->content.bytes), NULL);
    }
    importer_free(im);
    blank_keen_free(game);
    return taken;
}

/* The first byte says where the header of levels 0 and 1 is in the rest. */
static bool read_gamemaps(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    blank_keen *game = blank_keen_make();
    importer im = open_blank(rig, game);
    im.program.image[MAP_HEAD + 2] = im.program.image[MAP_HEAD + 6] = size > 0 ? bytes[0] : 0;
    for (size_t tile = 0; tile < 256; tile++)
        im.program.image[TILE_INFO + 2 * BACKGROUND_COUNT + 5 * FOREGROUND_COUNT + tile] = (uint8_t)tile;
    im.settings.data[DATA_MAPS] = (galaxy_file){"maps", bytes, size};
    return convert(&im, game, size, import_levels);
}

const fuzz_target fuzz_gamemaps = {"gamemaps", false, "tests/fuzz/seeds/gamemaps/*", set_up, read_gamemaps};

/* Records of a u16 number, a u16 size and the bytes. The numbers are the graphics' chunks, the sounds', and then the
 * dictionary of the graphics. */
static bool read_chunks(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    blank_keen *game = blank_keen_make();
    for (byte_reader in = reader_over(bytes, size); in.left > 4;) {
        int32_t number = (int32_t)read_word(&in, 2) % (GRAPHICS_CHUNKS + AUDIO_CHUNKS + 1);
        int32_t stated = (int32_t)read_word(&in, 2);
        size_t length = (size_t)min_of(stated, (int32_t)in.left);
        const uint8_t *data = read_raw(&in, length);
        if (number < FONT_FIRST) /* the start of a table, of which the rest stays blank */
            memcpy(game->data[DATA_GRAPHICS].bytes + 4 + (size_t)number * (4 + 18 * SPRITE_COUNT), data, length % 1024);
        else if (number < GRAPHICS_CHUNKS)
            blank_keen_set_chunk(game, DATA_GRAPHICS, number, data, length);
        else if (number < GRAPHICS_CHUNKS + AUDIO_CHUNKS)
            blank_keen_set_chunk(game, DATA_AUDIO, number - GRAPHICS_CHUNKS, data, length);
        else
            memcpy(game->program + BLANK_HEADER_SIZE + GRAPHICS_DICTIONARY, data, length % DICTIONARY_SIZE);
    }
    importer im = open_blank(rig, game);
    return convert(&im, game, size, import_texts);
}

const fuzz_target fuzz_chunks = {"chunks", false, "tests/fuzz/seeds/chunks/*", set_up, read_chunks};

/* Every file that a script names is the script itself. */
static bool give_script(void *script, const char *name, origin where, galaxy_file *file) {
    (void)where;
    REQUIRE(utf8_is_valid(name), NULL);
    *file = *(const galaxy_file *)script;
    return true;
}

static bool convert_tables(importer *im) {
    return import_actions(im) && import_texts(im) && import_levels(im) && import_scripts(im);
}

static bool read_pat(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    blank_keen *game = blank_keen_make();
    importer im = open_blank(rig, game);
    galaxy_file script = {"script", bytes, size};
    if (script_apply(&im.pool, &script, (script_files){give_script, &script}, &im.program, &im.settings, im.log) &&
        import_list_lost_patches(&im))
        return convert(&im, game, size, convert_tables);
    importer_free(&im);
    blank_keen_free(game);
    return false;
}

const fuzz_target fuzz_pat = {"pat", true, "tests/fuzz/seeds/pat/*", set_up, read_pat};
