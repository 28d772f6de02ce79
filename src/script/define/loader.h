/* loader.h: what the stages of loading share. They run in the order in which they are declared here.
 *
 * A stage reports each problem and goes on with a default, so that one run finds them all. Only loader_stop ends it
 * early, and then nothing that was built may be used. It does not return, so no stage holds memory of its own. */
#pragma once

#include "base/nearest.h"
#include "files/probe.h"
#include "files/vfs.h"
#include "script/define/node.h"
#include "script/presentation.h"
#include "script/script.h"
#include "script/source/analysis.h"

#include <setjmp.h>

/* Bytes of copied and compiled tables. Searches are charged to it too, so that it also bounds the time. */
enum { MAX_DEFINITIONS_COST = 256 << 20 };

/* What `touches` holds unless it is given. */
#define HERO_GROUP "hero"

/* Sorted by name. */
typedef struct {
    declaration *items;
    int32_t count;
} declaration_list;

typedef struct probed_image {
    const vfs_file *file;
    int32_t width, height; /* 0 if it is bad, or there is no probe */
    struct probed_image *next;
} probed_image;

/* VACANT: no kind is in it, and its name has been found to be no slip. */
typedef enum { GROUP_UNCHECKED, GROUP_VACANT, GROUP_FILLED } group_state;

typedef struct loader {
    const media_probe *probe;     /* NULL: images must exist, but are not read */
    const stock_behaviour *stock; /* a program's own */
    int32_t stock_count;
    /* Whether the mods fit an earlier release, so that names which the game has taken since are theirs. */
    bool (*mods_are_older)(void *context, report *log);
    void *context;
    vfs_listing maps; /* the levels, sorted by name */
    const vfs *files;
    sandbox *box;
    report *log;
    arena *keep;   /* for all that the definitions and the presentation point to */
    arena scratch; /* for all else */
    int64_t cost;
    origin at; /* the current definition, which is blamed when the cost runs out */
    bool stopped;
    jmp_buf exit;

    char *text;               /* of the file that was last read */
    source_analysis analysis; /* its outline, if it is Lua */
    arena tree;               /* or what it parses as, if it is JSON */
    const vfs_file *running;
    bool some_file_failed;
    declaration **declared; /* in the order of running */
    size_t declared_count, declared_capacity;

    declaration_list defined[SORT_COUNT]; /* patched and extended. There is one game */
    probed_image *images[256];            /* chains, by the hash of the path */
    struct aseprite *exports;
    kind_def *kinds;   /* those of `defs`, while they are filled in */
    sound_def *sounds; /* likewise */
    group_state *group_states;
    definitions *defs;
    presentation *shown;
} loader;

/* declare.c: runs the game's Lua files, and copies what they declare. */
void loader_declare(loader *ld);
/* games_draw.c: a mod may take the global `draw` for a thing of its own. The game's files then keep Pogo's. These run
 * under protection: before the first mod, and after the last. */
void games_draw_note(lua_State *lua, void *context);
void games_draw_keep(lua_State *lua);
/* references.c */
void loader_list_sounds(loader *ld);
/* merge.c: validates each declaration, then applies patches and `extends`. */
void loader_merge(loader *ld);
/* compile_game.c, compile_weapons.c, compile_kinds.c, compile_particles.c, compile_story.c and compile_presentation.c
 */
void loader_compile_game(loader *ld);
void loader_compile_weapons(loader *ld);
void loader_compile_kinds(loader *ld);
void loader_compile_particles(loader *ld);
void loader_compile_story(loader *ld);
void loader_compile_presentation(loader *ld);

/* All of them. False if loading stopped, so that `defs` and `shown` are of no use. */
bool loader_run(loader *ld);

/* Leaves loader_run, or while a script runs, raises an error in that first. The reason has been reported. */
_Noreturn void loader_stop(loader *ld);
/* These stop the loader if they fail. */
void loader_charge(loader *ld, size_t cost);
void *loader_scratch(loader *ld, size_t count, size_t size);
void *loader_keep(loader *ld, size_t count, size_t size);
const char *loader_keep_text(loader *ld, const char *text);
/* For any other allocation. */
void loader_need(loader *ld, bool has_memory);
/* Sets `text`, which is NULL on an error, and empties `analysis` and `tree`. Returns the size. */
size_t loader_read(loader *ld, const vfs_file *file, size_t max_size);

/* Reports `actor "worm" has actions.crawl.ticks = 0, but ` and then the rest, at the line of the key. Returns false. */
bool loader_report(loader *ld, severity grade, const node *n, const char *format, ...) PRINTF_LIKE(4, 5);
#define loader_error(ld, ...) loader_report(ld, SEVERITY_ERROR, __VA_ARGS__)
#define loader_warning(ld, ...) loader_report(ld, SEVERITY_WARNING, __VA_ARGS__)
/* nearest_offer, at a cost. */
void loader_offer(loader *ld, nearest *guess, const char *name);
/* The index of the name that `n` gives, in a list such as FIND_NAMED takes. Else NONE, with an error that says `no NOUN
 * has that name` unless `n` is NULL. */
int32_t loader_find(loader *ld, const node *n, const char *noun, const void *items, int32_t count, size_t size);
#define LOADER_FIND(ld, n, noun, items, count) loader_find(ld, n, noun, items, count, sizeof *(items))

/* A program's behaviours, then the engine's. NULL past the last, or for an unknown name. */
const stock_behaviour *loader_stock_at(const loader *ld, int32_t index);
const stock_behaviour *loader_stock(const loader *ld, const char *name);

/* copy.c: the value at `index`. `table` is its constructor in the running file's outline, or 0. */
node *copy_value(loader *ld, lua_State *lua, int index, declaration *from, int32_t table);
/* That of a userdata which holds the `node *` of a ref or a stock behaviour. */
#define NODE_METATABLE "definition value"

/* validate.c: drops and reports what the keys do not allow. */
void validate_declaration(loader *ld, declaration *d);
void validate_stock_call(loader *ld, node *given, const char *name);
/* False, with an error, unless `n` is a value that the parameter takes. */
bool validate_param(loader *ld, const node *n, const stock_param *param);
/* NULL for a name that may be given to a kind, action or variable; else why it may not. */
const char *name_fault(const char *name);

/* merge.c: a table with the keys of both, where `over` wins. */
node *merge_tables(loader *ld, const node *base, node *over);
/* The items of one list and then those of the other. Either may be NULL. */
node *join_lists(loader *ld, node *first, node *second);

/* references.c: what a value names. Each takes NULL for no value, and gives NULL or NONE for that or on an error. */
const probed_image *refer_image(loader *ld, const node *n);
const char *refer_image_path(loader *ld, const node *n);
const char *refer_file(loader *ld, const node *n);
const kind_def *refer_kind(loader *ld, const node *n);
int32_t refer_group(loader *ld, const node *n);
int32_t refer_sound(loader *ld, const node *n);
int32_t refer_world_var(loader *ld, const node *n);
/* Those of a list, with no repeat. */
const int32_t *refer_groups(loader *ld, const node *list, int32_t *count);
/* An index, or ACTION_REMOVE for "remove". The kind's actions must have their names. */
int32_t refer_action(loader *ld, const node *n, const kind_def *kind);

/* compile_game.c: copies a table of variables, and returns how many. */
int32_t compile_vars(loader *ld, const node *table, var_def *vars);

/* compile_hooks.c: `action` inherits from the kind's table. */
/* Adds the variables that the action's stock behaviours need, while there is room for MAX_VARS + 1. */
void compile_stock_vars(loader *ld, section action, var_def *vars, int32_t *count);
/* The kind must have its variables, and its actions their names. */
void compile_hooks(loader *ld, const kind_def *kind, section action, const hook *hooks[HOOK_COUNT]);

/* loader.c: sets the members of `target` that the section's keys name. A key that is left out leaves its member alone
 * if its default is not a number. */
void loader_fill(loader *ld, section s, void *target);
/* A list of numbers, which is { 0 } if it is empty or left out. */
const int32_t *compile_numbers(loader *ld, section s, const char *key, int32_t *count);
/* Reports each required key that a section of `d` lacks. */
bool loader_has_required(loader *ld, const declaration *d, section s);
