/* target.h: the fuzz targets, one for each reader. tools/fuzz.sh runs them, and seeds_test.c gives each its seeds. */
#pragma once

#include "game/save.h"
#include "media/image_cache.h"
#include "support/small_game.h"

/* What lasts from one input to the next. */
typedef struct {
    const struct fuzz_target *target;
    small_game *game;     /* its folder holds the target's files, and its log the last input's problems */
    const char *file;     /* where an input goes if its reader takes a path */
    const char *copy;     /* where what was read is written back */
    const char *parts[2]; /* a map's tileset and template, or the level that holds one of each kind */
    image_cache *images;
    long runs;
} fuzz_rig;

typedef void (*seed_sink)(void *context, const char *name, const uint8_t *bytes, size_t size);

typedef struct fuzz_target {
    const char *name;
    bool is_text;
    const char *seeds; /* patterns from the project's root, with spaces between */
    void (*set_up)(fuzz_rig *rig);
    /* Whether the reader took the input. A broken promise aborts. */
    bool (*read)(fuzz_rig *rig, const uint8_t *bytes, size_t size);
    void (*make_seeds)(fuzz_rig *rig, seed_sink sink, void *context); /* further seeds; may be NULL */
} fuzz_target;

extern const fuzz_target fuzz_tmx, fuzz_json, fuzz_definitions, fuzz_zip, fuzz_image_file, fuzz_sound;
extern const fuzz_target fuzz_input, fuzz_save, fuzz_replay, fuzz_scores, fuzz_settings, fuzz_translation,
    fuzz_aseprite;
extern const fuzz_target fuzz_lzexe, fuzz_gamemaps, fuzz_chunks, fuzz_pat;
extern const fuzz_target fuzz_project, fuzz_classes, fuzz_tileset, fuzz_font, fuzz_ghost, fuzz_runtime, fuzz_packed;
extern const fuzz_target *const fuzz_targets[]; /* ends in NULL */

fuzz_rig fuzz_open(const fuzz_target *target);
void fuzz_close(fuzz_rig *rig);
bool fuzz_run(fuzz_rig *rig, const uint8_t *bytes, size_t size);
void fuzz_each_seed(fuzz_rig *rig, seed_sink sink, void *context);

/* For the targets. */

/* Refuses any block over 32 MiB, so that content which is large but allowed does not slow the search. */
extern const allocator fuzz_memory;

#define REQUIRE(condition, log) ((condition) ? (void)0 : fuzz_abort(#condition, log, __FILE__, __LINE__))
_Noreturn void fuzz_abort(const char *condition, const report *log, const char *file, int line);

/* The bytes up to the next form feed. `in` goes on after that. */
byte_reader fuzz_take_part(byte_reader *in);
void fuzz_put_file(const char *path, const void *bytes, size_t size);
void fuzz_sow_file(const char *path, seed_sink sink, void *context);
/* Plays on for some ticks, traces the world, and requires that a save gives it back. False if a hook failed. */
bool fuzz_play_on(fuzz_rig *rig, campaign *c, int32_t ticks);
