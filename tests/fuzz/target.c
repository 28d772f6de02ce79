#include "fuzz/target.h"

#include "base/platform.h"
#include "game/trace.h"
#include "support/busy_game.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_BLOCK = 32 << 20 };

const fuzz_target *const fuzz_targets[] = {
    &fuzz_tmx,      &fuzz_json,        &fuzz_definitions, &fuzz_zip,     &fuzz_image_file,
    &fuzz_sound,    &fuzz_input,       &fuzz_save,        &fuzz_replay,  &fuzz_scores,
    &fuzz_settings, &fuzz_translation, &fuzz_aseprite,    &fuzz_lzexe,   &fuzz_gamemaps,
    &fuzz_chunks,   &fuzz_pat,         &fuzz_project,     &fuzz_classes, &fuzz_tileset,
    &fuzz_font,     &fuzz_ghost,       &fuzz_runtime,     &fuzz_packed,  NULL};

static void *capped_resize(void *context, void *block, size_t size) {
    return size > MAX_BLOCK ? NULL : mem_system.resize(context, block, size);
}

const allocator fuzz_memory = {capped_resize, NULL};

void fuzz_abort(const char *condition, const report *log, const char *file, int line) {
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, condition);
    for (size_t i = 0; log && i < report_count(log); i++)
        fprintf(stderr, "  %s\n", report_text(log, i));
    abort();
}

byte_reader fuzz_take_part(byte_reader *in) {
    const uint8_t *feed = memchr(in->at, '\f', in->left);
    size_t length = feed ? (size_t)(feed - in->at) : in->left;
    byte_reader part = reader_over(in->at, length);
    read_raw(in, length + (feed != NULL));
    return part;
}

void fuzz_put_file(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, NULL);
}

fuzz_rig fuzz_open(const fuzz_target *target) {
    fuzz_rig rig = {target};
    target->set_up(&rig);
    rig.file = rig.file ? rig.file : scratch_path(&rig.game->folder, "input");
    rig.copy = scratch_path(&rig.game->folder, "copy");
    return rig;
}

void fuzz_close(fuzz_rig *rig) {
    image_cache_destroy(rig->images);
    small_game_free(rig->game);
}

bool fuzz_run(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    report *log = &rig->game->log;
    report_clear(log);
    rig->runs++;
    bool taken = rig->target->read(rig, bytes, size);
    REQUIRE(taken || *report_first_error(log), log);
    return taken;
}

void fuzz_sow_file(const char *path, seed_sink sink, void *context) {
    report log = {.memory = &mem_system};
    size_t size;
    char *bytes = platform_read_file(&mem_system, path, MAX_STORED_BYTES, &size, &log);
    REQUIRE(bytes, &log);
    sink(context, path, (const uint8_t *)bytes, size);
    mem_free(&mem_system, bytes);
}

void fuzz_each_seed(fuzz_rig *rig, seed_sink sink, void *context) {
    for (const char *pattern = rig->target->seeds; *pattern; pattern += strspn(pattern, " ")) {
        int length = (int)strcspn(pattern, " ");
        glob_t found;
        REQUIRE(glob(scratch_format(&rig->game->folder, "%s/%.*s", SOURCE_DIR, length, pattern), 0, NULL, &found) == 0,
                NULL);
        for (size_t i = 0; i < found.gl_pathc; i++)
            fuzz_sow_file(found.gl_pathv[i], sink, context);
        globfree(&found);
        pattern += length;
    }
    if (rig->target->make_seeds)
        rig->target->make_seeds(rig, sink, context);
}

static void require_save_restores(fuzz_rig *rig, const campaign *c) {
    report log = {.memory = &mem_system};
    campaign *again = save_write(c, rig->copy, &(save_options){.mode = OVERWRITE_ANY}, &log)
                          ? save_read(&fuzz_memory, rig->game->content, rig->copy, 0, &log)
                          : NULL;
    REQUIRE(log.out_of_memory ||
                (again && world_hash(play_world(campaign_play(again))) == world_hash(play_world(campaign_play(c)))),
            &log);
    campaign_free(again);
    report_clear(&log);
}

bool fuzz_play_on(fuzz_rig *rig, campaign *c, int32_t ticks) {
    play *p = campaign_play(c);
    for (int32_t tick = 0; tick < ticks; tick++)
        if (!play_step(p, busy_buttons(1, tick * 3), &rig->game->log))
            return false;
    byte_writer line = {.memory = &fuzz_memory};
    trace_write(&line, play_world(p));
    writer_free(&line);
    require_save_restores(rig, c);
    return true;
}
