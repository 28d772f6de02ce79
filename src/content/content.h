/* content.h: a loaded game: its files and mods, its definitions, and the Lua state in which its hooks run.
 *
 * Several may be open at once, but each serves one thread at a time. It must outlive its levels and their worlds. */
#pragma once

#include "files/probe.h"
#include "script/presentation.h"
#include "sim/level.h"
#include "stock/stock.h"

typedef struct content content;

/* content_load copies what it needs, except `probe` and `stock`, which must outlive the content. */
typedef struct {
    const char *game;        /* a folder or zip */
    const char *const *mods; /* folders or zips; a later one wins */
    int32_t mod_count;
    const media_probe *probe;     /* NULL: images must exist, but are not read */
    const stock_behaviour *stock; /* a program's own, which join the engine's or replace those of the same name */
    int32_t stock_count;
    /* For finding every problem: a content is returned in spite of errors in its definitions, with defaults in place
     * of whatever was wrong. It is sound, but it is not the game that its author meant. */
    bool checking;
    /* Where `print` sends each line, for as long as the content lasts. NULL drops them. */
    void (*print)(void *context, const char *line);
    void *print_context;
} content_options;

/* Reports every problem that it can find. NULL on any error, unless `checking`. */
content *content_load(const allocator *memory, const content_options *options, report *log);
void content_free(content *game);

/* The game's earlier releases, which it keeps as zips under past/, in order of name. A past release has none. */
int32_t content_past_count(const content *game);
/* The game as it was then, with the same mods over it and today's sounds and music. It is loaded when first asked for,
 * and belongs to `today`. NULL if it does not load, as where a mod needs what only a later release has. */
content *content_past(content *today, int32_t index, report *log);
/* The game whose past this is, or else `game` itself. */
content *content_today(content *game);

const definitions *content_definitions(const content *game);
const presentation *content_presentation(const content *game);
struct vfs *content_files(const content *game);
struct sandbox *content_sandbox(const content *game);
/* Of the text of every Lua file that was run. */
uint64_t content_hash(const content *game);
/* Of the game's own Lua files. It is the same whatever the mods, and in the past release that is made of the game. */
uint64_t content_release_hash(const content *game);

/* While muted, `print` writes nothing. */
void content_mute(content *game, bool muted);

/* Whether the script that messages show as `file` was run or required. */
bool content_has_run(const content *game, const char *file);

/* NULL if no level has that name. */
const level_info *content_find_level(const content *game, const char *name);

/* A level that is ready to draw and to play. */
typedef struct content_level {
    const struct tilemap *map;
    const level *level;
    /* For a map named by its path: that of the game's level of the same name, else one with no definition. */
    const level_info *info;
    const char *source; /* what content_load_level takes to load it again: its name, or the path as it was given */
} content_level;

/* `name` is a level's name or the path of a map; NULL for the game's first level. */
content_level *content_load_level(content *game, const char *name, report *log);
/* The same with a NULL `level`: for drawing alone, so the map's objects need no known kinds. */
content_level *content_load_map(content *game, const char *name, report *log);
void content_level_free(content_level *loaded);
