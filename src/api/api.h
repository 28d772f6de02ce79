/* api.h: what lies behind the handles of include/pogo, for the files of this folder. */
#pragma once

#include "pogo/pogo.h"

#include "base/bytes.h"
#include "game/campaign.h"
#include "game/stored.h"

#include <assert.h>

/* For static_assert: a public constant is passed on as an inner one. */
#define API_SAME(shown, inner) ((int)(shown) == (int)(inner))

/* A struct that starts with its size must not end in padding. A later member could land there, inside the size that
 * an older program gives, and be read from bytes that it never set. Checked where pointers are the widest member. */
#define API_ENDS_WITH(type, last)                                                                                      \
    static_assert(sizeof(void *) < sizeof(double) || offsetof(type, last) + sizeof((type){0}.last) == sizeof(type),    \
                  #type " must end with its last member")

/* A program's pogo_game_options, with every default filled in and every text copied. */
typedef struct {
    arena pool;
    content_options content; /* ready for content_load, with the probe and the program's behaviours */
    const char *user_folder; /* it may not exist yet. NULL if none was given and the platform has none */
} api_setup;

/* `options` may be NULL. On failure there is nothing to free. The setup must outlive any content loaded from it. */
bool api_setup_init(api_setup *setup, const pogo_game_options *options, report *log);
/* Frees it, and passes on the `result` of the work that it was for. */
bool api_setup_end(api_setup *setup, bool result);

struct pogo_game {
    api_setup setup;
    content *content;
};

/* The one that a behaviour is handed has only `sim` and the last two. */
struct pogo_world {
    world *sim;
    pogo_game *game;
    campaign *campaign;
    byte_writer trace;
    int64_t created_ns; /* tells its snapshots from those of a world that had the same address */
    unsigned party;     /* who is to play from the next step, or 0 for no change */
    actor *self;
    const stock_behaviour *behaviour;
};

/* Copies a struct of options that starts with its size over `known`, and zeroes the members that its program did not
 * know of. `given` may be NULL. Fails if the size is not set, or a member that this release lacks is. */
bool api_read_options(void *known, size_t known_size, const void *given, const char *type_name, report *log);

bool api_difficulty(pogo_difficulty given, difficulty *chosen, report *log);
/* A count from a struct of options, where 0 is the default. */
bool api_check_players(size_t count, report *log);
bool api_check_party(unsigned players, report *log);
bool api_step(pogo_world *w, tick_input input, report *log);
/* Takes `c`, which may be NULL after a failure, even if it fails. */
pogo_world *api_world_around(pogo_game *game, campaign *c, report *log);
/* The PLAY_ bits for a world's flags. */
unsigned api_keeps(unsigned flags);
/* What the flags of a write allow. */
overwrite api_overwrite(unsigned flags);
/* NULL, with an error, for the world that a behaviour is handed. */
play *api_play(const pogo_world *w, report *log);

/* Rounds to nearest, with halves away from zero. False unless the result lies from `low` to `high`. */
bool api_round(double n, int32_t low, int32_t high, int32_t *rounded);
pogo_value api_whole(pogo_type type, int64_t n);
pogo_value api_number(double n);
/* Of NULL, nil. */
pogo_value api_text(const char *text);
pogo_value api_value(const world *w, value v);
pogo_actor api_actor(const actor *a);
/* NULL unless it is still there. */
actor *api_find_actor(const world *w, pogo_actor a);

/* Gives `setup` the program's behaviours as stock ones. A text that could not be copied shows only in its pool. */
bool api_add_behaviours(api_setup *setup, const pogo_behaviour *const *behaviours, size_t count, report *log);
