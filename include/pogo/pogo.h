/* pogo.h: load a game, step its levels, and read what happens. docs/library.md is the guide.
 *
 * Lengths are pixels, time is ticks of 1/35 s, and text and paths are UTF-8. The library never prints or exits.
 * A game and its worlds serve one thread at a time; different games may run on different threads.
 *
 * A struct of options starts with its own `size`, so that a later release can add members and still read yours. Every
 * other member means its default when it is zero, and a NULL pointer to one means all the defaults:
 *
 *     pogo_world_options options = {.size = sizeof options, .level = "cave"};
 *
 * No other pointer may be NULL unless its comment says so. A later release may add values to any enum.
 */
#ifndef POGO_POGO_H
#define POGO_POGO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define POGO_EXTERN extern "C"
#else
#define POGO_EXTERN extern
#endif

#if defined(__GNUC__)
#define POGO_API POGO_EXTERN __attribute__((visibility("default")))
#else
#define POGO_API POGO_EXTERN
#endif

/* The release of the library, such as "1.0.0". */
POGO_API const char *pogo_version(void);

/* ---- Reports ---- */

/* Gathers errors and warnings. A function that takes one and returns false or NULL has added an error to it. */
typedef struct pogo_report pogo_report;

/* An empty report, or NULL if memory ran out. */
POGO_API pogo_report *pogo_report_create(void);
/* Every function named "destroy" accepts NULL. */
POGO_API void pogo_report_destroy(pogo_report *log);
/* How many problems it holds. */
POGO_API size_t pogo_report_count(const pogo_report *log);
/* A problem as "file:line: message", which lasts until the report is cleared. NULL past the last. */
POGO_API const char *pogo_report_text(const pogo_report *log, size_t index);
/* False for a warning. */
POGO_API bool pogo_report_is_error(const pogo_report *log, size_t index);
/* Forgets the problems. */
POGO_API void pogo_report_clear(pogo_report *log);

/* The one of `names` that `wrong` is most likely a slip for, or NULL if none is near. For messages of your own. */
POGO_API const char *pogo_nearest_name(const char *wrong, const char *const *names, size_t count);

/* ---- Games ---- */

/* A game's files, mods and definitions. */
typedef struct pogo_game pogo_game;
/* A behaviour written in C: see pogo/behaviour.h. */
typedef struct pogo_behaviour pogo_behaviour;

typedef struct pogo_game_options {
    size_t size;
    const char *folder;      /* or zip. Default: the demo, found from where the running program is */
    const char *const *mods; /* folders or zips; a later one wins */
    size_t mod_count;
    const char *user_folder;                 /* for saves and settings. Default: the platform's */
    const pogo_behaviour *const *behaviours; /* these join `stock` */
    size_t behaviour_count;
    /* Gets each line of a script's `print`, on the thread that runs the script. Default: the lines are dropped. */
    void (*print)(void *context, const char *line);
    void *print_context;
} pogo_game_options;

/* Loads a game, and reports every problem that it can find. It copies all that it needs of the options. */
POGO_API pogo_game *pogo_game_load(const pogo_game_options *options, pogo_report *log);
/* Destroy its worlds first. */
POGO_API void pogo_game_destroy(pogo_game *game);
/* The name of a level, counting from 0 in order of name. NULL past the last. */
POGO_API const char *pogo_game_level(const pogo_game *game, size_t index);

/* ---- Worlds ---- */

/* One level in play. */
typedef struct pogo_world pogo_world;

typedef enum pogo_difficulty { POGO_EASY = -1, POGO_NORMAL = 0, POGO_HARD = 1 } pogo_difficulty;
typedef enum pogo_status { POGO_PLAYING, POGO_WON, POGO_DEAD } pogo_status;

/* Buttons are bits. */
enum {
    POGO_LEFT = 1,
    POGO_RIGHT = 2,
    POGO_UP = 4,
    POGO_DOWN = 8,
    POGO_JUMP = 16,
    POGO_POGO = 32,
    POGO_FIRE = 64,
    POGO_ALT = 128
};

enum { POGO_MAX_PLAYERS = 4 };

/* Bits for a world's `flags`. */
enum {
    POGO_RECORDS = 1, /* hash each tick, so that pogo_world_record works */
    POGO_REWINDS = 2  /* keep key frames, so that pogo_world_seek can go back */
};

typedef struct pogo_world_options {
    size_t size;
    const char *level; /* a level's name or a map's path. Default: the game's first level */
    uint64_t seed;
    pogo_difficulty difficulty;
    unsigned flags;
    size_t players; /* from 1 to POGO_MAX_PLAYERS. Default: 1, or for a save its own */
} pogo_world_options;

/* A world at tick 0. */
POGO_API pogo_world *pogo_world_create(pogo_game *game, const pogo_world_options *options, pogo_report *log);
/* Frees the world and its level. */
POGO_API void pogo_world_destroy(pogo_world *w);

/* Runs one tick with these buttons held by the first player, or nothing once the level is over. It fails if a hook
 * does, and the world then steps no further until it is restored or sent back. */
POGO_API bool pogo_world_step(pogo_world *w, unsigned buttons, pogo_report *log);

/* The level's name. */
POGO_API const char *pogo_world_level(const pogo_world *w);
/* How many ticks have begun. */
POGO_API int32_t pogo_world_tick(const pogo_world *w);
/* Whether the level goes on, or how it ended. */
POGO_API pogo_status pogo_world_status(const pogo_world *w);
/* The buttons held on the latest tick by the player of pogo_world_hero. */
POGO_API unsigned pogo_world_held(const pogo_world *w);
/* A hash of the whole state. It is the same on every machine, but may change with the release. */
POGO_API uint64_t pogo_world_hash(const pogo_world *w);
/* The state as one line of JSON with no line end. The text lasts until the next call for this world. */
POGO_API const char *pogo_world_trace(pogo_world *w, pogo_report *log);
/* Writes what the player would see as a PNG file. It needs no display. */
POGO_API bool pogo_world_screenshot(const pogo_world *w, const char *path, pogo_report *log);

/* ---- Actors and variables ---- */

/* Names an actor of one world for as long as it lives, and nothing afterwards. An `id` of 0 is no actor. */
typedef struct pogo_actor {
    uint32_t id; /* as in the trace */
    int32_t slot;
} pogo_actor;

typedef enum pogo_type {
    POGO_NIL,
    POGO_BOOLEAN,
    POGO_INTEGER,
    POGO_NUMBER,
    POGO_TEXT,
    POGO_ACTOR,
    POGO_LIST
} pogo_type;

/* What a field or variable holds. A value that is read has both `integer` and `number` filled in if it is a boolean or
 * any number. One that is written needs only the member for its type, which for a boolean is `integer`.
 * It is passed by value, as an actor is, so neither will ever grow. */
typedef struct pogo_value {
    pogo_type type;
    int64_t integer;
    double number;
    const char *text; /* one that is read lasts as long as the world, and one that is written is copied */
    pogo_actor actor;
} pogo_value;

/* The player's actor, or no actor. Of several it is the first that is not defeated, and in a behaviour the nearest. */
POGO_API pogo_actor pogo_world_hero(const pogo_world *w);
/* Walks the actors in play. Start from `(pogo_actor){0}`; after the last it gives no actor. */
POGO_API pogo_actor pogo_world_next_actor(const pogo_world *w, pogo_actor previous);
/* A field or variable by the name that scripts use, such as "x" or "kind". Nil if the actor or the name is unknown. */
POGO_API pogo_value pogo_actor_get(const pogo_world *w, pogo_actor who, const char *name);
/* One of the game's `vars`. Nil if there is none of that name. */
POGO_API pogo_value pogo_world_get(const pogo_world *w, const char *name);
/* A variable that is a list reads as a POGO_LIST, whose `integer` is its length. This gives its item at `place`, from
 * 1, or nil. With no actor, the variable is the game's. */
POGO_API pogo_value pogo_list_get(const pogo_world *w, pogo_actor who, const char *name, int32_t place);

/* ---- Players ---- */

/* Players count from 1. In a set of them, player n is the bit `1 << (n - 1)`. */

/* The set of those who are playing, with any joining and leaving that the next step will bring. */
POGO_API unsigned pogo_world_players(const pogo_world *w);
/* Makes this the set from the next step on, and a replay records that. Fails for an empty set, or a fifth player. */
POGO_API bool pogo_world_set_players(pogo_world *w, unsigned players, pogo_report *log);
/* As pogo_world_step, with the buttons of players 1 to `count`. Fails if one who is not playing holds any. */
POGO_API bool pogo_world_step_players(pogo_world *w, const unsigned *buttons, size_t count, pogo_report *log);

/* That player's actor, or no actor while there is none. */
POGO_API pogo_actor pogo_player_hero(const pogo_world *w, int player);
/* The buttons that the player held on the latest tick. */
POGO_API unsigned pogo_player_held(const pogo_world *w, int player);

typedef enum pogo_share { POGO_SHARE_SCORE, POGO_SHARE_ITEMS, POGO_SHARE_DEFEATS, POGO_SHARE_DEATHS } pogo_share;

/* What the player has had of the level so far, or 0 in a behaviour. The last two count only once several have played.
 */
POGO_API int64_t pogo_player_share(const pogo_world *w, int player, pogo_share what);

/* ---- Snapshots ---- */

/* The whole state of one world, in memory. */
typedef struct pogo_snapshot pogo_snapshot;

/* Copies the world's state between ticks. */
POGO_API pogo_snapshot *pogo_snapshot_take(const pogo_world *w, pogo_report *log);
/* Puts the world back as it was, any number of times and in any order. Fails for a snapshot of another world. */
POGO_API bool pogo_snapshot_restore(pogo_world *w, const pogo_snapshot *snapshot, pogo_report *log);
/* It may be destroyed before or after its world. */
POGO_API void pogo_snapshot_destroy(pogo_snapshot *snapshot);

#endif
