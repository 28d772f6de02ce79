/* save.h: a campaign and the exact tick of its level as a file. docs/formats.md gives the bytes. */
#pragma once

#include "game/campaign.h"
#include "game/stored.h"

enum { SAVE_PLACE_SIZE = 128 };

/* What a menu shows of a save. */
typedef struct {
    char place[SAVE_PLACE_SIZE]; /* the level's title, cut to fit */
    int64_t date;                /* seconds since 1970 */
    difficulty difficulty;
    int64_t score;
    int32_t levels_won;
    save_history history;
    uint64_t id;   /* the file's checksum */
    void *picture; /* whatever bytes the writer gave; NULL for none. The caller frees it with mem_free */
    size_t picture_size;
} save_label;

typedef struct {
    int64_t date;
    const void *picture; /* may be NULL */
    size_t picture_size;
    overwrite mode;
    save_history history;
} save_options;

/* Between ticks. On failure the file that was there is whole. */
bool save_write(const campaign *c, const char *path, const save_options *options, report *log);

/* A level of a past release goes on in that release, and the world map is set up again if the content has changed.
 * Where the exact tick cannot be given back, the level restarts; where the level is gone, the campaign goes to its map.
 * A warning in the report then says so, and the player should see it. `keeps` is as in campaign_options. */
campaign *save_read(const allocator *memory, content *game, const char *path, unsigned keeps, report *log);
/* The same from bytes, which it does not keep. `path` is for messages. `level_name` stands in for the level that the
 * save names, or is NULL. */
campaign *save_decode(const allocator *memory, content *game, const void *bytes, size_t size, const char *path,
                      const char *level_name, unsigned keeps, report *log);

/* Needs no content and loads no level. `label` is zero unless the file is good; the report says what is wrong with one
 * that is newer or unreadable. */
stored_state save_read_label(const allocator *memory, const char *path, save_label *label, report *log);
