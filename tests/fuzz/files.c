/* The readers that need no loaded game: zips, input text and settings. */
#include "files/vfs.h"
#include "fuzz/target.h"
#include "game/input_text.h"
#include "ui/settings.h"

#include <stdio.h>
#include <string.h>

static void set_up(fuzz_rig *rig) {
    rig->game = small_game_write("");
}

static bool read_zip(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    report *log = &rig->game->log;
    fuzz_put_file(rig->file, bytes, size);
    vfs *files = vfs_open(&fuzz_memory, rig->game->options.game, &rig->file, 1, log);
    if (!files)
        return false;
    arena pool = {.memory = &fuzz_memory};
    vfs_listing all;
    bool taken = vfs_list_definitions(files, &pool, &all, log) && vfs_list(files, &pool, "", NULL, &all, log);
    for (size_t i = 0; taken && i < all.count; i++) {
        size_t length;
        char *text = vfs_read_text(files, all.files[i], MAX_LUA_BYTES, &length, log);
        taken = text && vfs_find(files, all.files[i]->path, NOWHERE, log);
        mem_free(&fuzz_memory, text);
    }
    arena_free(&pool);
    vfs_close(files);
    return taken;
}

const fuzz_target fuzz_zip = {"zip", false, "tests/fuzz/seeds/zip/*", set_up, read_zip};

static bool read_input(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    tape buttons = {.memory = &fuzz_memory};
    bool taken = input_text_parse(&buttons, (const char *)bytes, size, "input", &rig->game->log);
    REQUIRE(buttons.length >= 0 && buttons.length <= MAX_INPUT_TICKS, NULL);
    tape_free(&buttons);
    return taken;
}

const fuzz_target fuzz_input = {"input", true, "tests/fuzz/seeds/input/*", set_up, read_input};

static void require_settings_restored(fuzz_rig *rig, settings *s) {
    report log = {.memory = &mem_system};
    settings again = settings_default(&fuzz_memory);
    s->keeps_file = false;
    REQUIRE(settings_write(s, rig->copy, &log) && settings_read(&again, rig->copy, &log), &log);
    REQUIRE(memcmp(s->of, again.of, sizeof s->of) == 0 && again.mod_count <= s->mod_count, NULL);
    settings_free(&again);
}

static bool read_settings(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    char set_aside[FILENAME_MAX];
    fuzz_put_file(rig->file, bytes, size);
    settings s = settings_default(&fuzz_memory);
    bool taken = settings_read(&s, rig->file, &rig->game->log);
    snprintf(set_aside, sizeof set_aside, "%s.damaged-1", rig->file);
    remove(set_aside);
    if (size % 8 == 0) /* only for some, as reading every binding back takes a hundred times as long */
        require_settings_restored(rig, &s);
    settings_free(&s);
    return taken;
}

const fuzz_target fuzz_settings = {"settings", true, "tests/fixtures/*/settings.txt tests/fuzz/seeds/settings/*",
                                   set_up, read_settings};
