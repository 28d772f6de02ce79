/* What `pogo refresh` merges into Tiled's files. What it writes must be read again, and then need no change. */
#include "author/new/parts.h"
#include "base/utf8.h"
#include "fuzz/target.h"

enum { PROJECT, OBJECT_TYPES, WRITTEN, TYPE_FILES };

static void set_up(fuzz_rig *rig) {
    rig->game = small_game_write("actor 'eel' { health = 2, vars = { speed = 1.5, says = '<a>', is_shy = true } }");
    REQUIRE(small_game_try(rig->game), &rig->game->log);
}

/* The next part of the input, as a file is read. One that is empty is missing. */
static bool take_file(arena *pool, byte_reader *in, tiled_text *file, report *log) {
    byte_reader part = fuzz_take_part(in);
    size_t size = part.left;
    *file = (tiled_text){"file", NULL, {.memory = &mem_system}};
    if (size == 0)
        return true;
    char *text = mem_alloc(&mem_system, size + 1, 1);
    REQUIRE(text, NULL);
    memcpy(text, part.at, size);
    text[size] = '\0';
    text = utf8_from_file(&mem_system, text, &size, file->path, log);
    file->text = text ? arena_copy_span(pool, text, size) : NULL;
    mem_free(&mem_system, text);
    return file->text != NULL;
}

static void store(arena *pool, tiled_text *file) {
    if (file->updated.size > 0)
        file->text = writer_take_text(&file->updated, pool);
}

/* Form feeds divide an input into the project, the object types and the record of what was written. */
static bool read_types(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    report *log = &rig->game->log;
    arena pool = {.memory = &mem_system};
    byte_reader in = reader_over(bytes, size);
    tiled_text files[TYPE_FILES];
    tiled_types types;
    bool taken = list_tiled_types(rig->game->defs, &pool, &types);
    for (size_t i = 0; i < TYPE_FILES; i++)
        taken &= take_file(&pool, &in, &files[i], log);
    for (int run = 0; taken && run < 2; run++) {
        taken = tiled_update_types(&pool, &types, &files[PROJECT], &files[OBJECT_TYPES], &files[WRITTEN], "t.xml", log);
        REQUIRE(taken || run == 0, log);
        for (size_t i = 0; i < TYPE_FILES; i++) {
            REQUIRE(run == 0 || files[i].updated.size == 0, log);
            store(&pool, &files[i]);
        }
    }
    arena_free(&pool);
    return taken;
}

const fuzz_target fuzz_classes = {"classes", true, "tests/fuzz/seeds/classes/*", set_up, read_types};

static bool read_tileset(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    report *log = &rig->game->log;
    arena pool = {.memory = &mem_system};
    byte_reader in = reader_over(bytes, size);
    tiled_tile tiles[] = {{"eel", "eel.png", 24, 10}, {"a&b", "new.png", 8, 8, .is_new = true}};
    tiled_text file;
    bool taken = take_file(&pool, &in, &file, log) && tiled_update_tileset(&pool, &file, "t", tiles, 2, log);
    store(&pool, &file);
    REQUIRE(!taken || (strstr(file.text, "\"new.png\"") && tiled_update_tileset(&pool, &file, "t", tiles, 1, log) &&
                       file.updated.size == 0),
            log);
    arena_free(&pool);
    return taken;
}

const fuzz_target fuzz_tileset = {"tileset", true, "tests/fuzz/seeds/tileset/*", set_up, read_tileset};
