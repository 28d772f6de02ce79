/* The readers that need no loaded game: zips, input text and settings. */
#include "files/vfs.h"
#include "fuzz/target.h"
#include "game/input_text.h"
#include "game/profile/mods.h"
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
    char *block = mem_alloc(&fuzz_memory, size + 1, 1);
    if (block && size > 0)
        memcpy(block, bytes, size);
    bool taken = block && input_text_parse(&buttons, block, size, "input", party_of(2), &rig->game->log);
    REQUIRE(buttons.length >= 0 && buttons.length <= MAX_INPUT_TICKS, NULL);
    tape_free(&buttons);
    return taken;
}

const fuzz_target fuzz_input = {"input", true, "tests/fuzz/seeds/input/*", set_up, read_input};

static void set_up_settings(fuzz_rig *rig) {
    set_up(rig);
    rig->file = scratch_path(&rig->game->folder, SETTINGS_FILE);
    scratch_write(&rig->game->folder, "mods/reef.zip", "");
}

static void require_settings_restored(const profile *user, settings *s) {
    report log = {.memory = &mem_system};
    settings again = settings_initial();
    settings_adjust(s, OPTION_RUMBLE, 1);
    REQUIRE(settings_store(s, user, &log) && settings_load(&again, user, &log), &log);
    REQUIRE(memcmp(s->of, again.of, sizeof s->of) == 0, NULL);
}

static bool read_settings(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    char set_aside[FILENAME_MAX];
    fuzz_put_file(rig->file, bytes, size);
    profile user = {.memory = &fuzz_memory, .root = rig->game->folder.path, .is_demo = true};
    settings s = settings_initial();
    bool taken = settings_load(&s, &user, &rig->game->log);
    snprintf(set_aside, sizeof set_aside, "%s.damaged-1", rig->file);
    remove(set_aside);
    if (size % 8 == 0 && !s.keeps_file) { /* only for some, as writing takes a hundred times as long */
        mod_list mods = {.profile = &user, .pool = {.memory = &fuzz_memory}};
        REQUIRE(mod_list_scan(&mods, &rig->game->log) && mods.count == 1, &rig->game->log);
        mod_list_free(&mods);
        require_settings_restored(&user, &s);
    }
    return taken;
}

const fuzz_target fuzz_settings = {"settings", true, "tests/fixtures/*/settings.txt tests/fuzz/seeds/settings/*",
                                   set_up_settings, read_settings};
