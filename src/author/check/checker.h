/* checker.h: what the parts of the checker share. */
#pragma once

#include "author/check/check.h"
#include "author/check/hooks.h"
#include "script/words.h"

/* Sorted, with no repeat. */
typedef struct {
    const char **items;
    size_t count, capacity;
} word_set;

/* What some hooks might do, as far as can be told without running them. */
typedef struct {
    word_set words;  /* that their scripts hold */
    word_set sets;   /* the members that their scripts set on `self` */
    bool has_script; /* one of them is a Lua function */
    bool joins;      /* they may put names together */
    bool is_unknown; /* they might do anything: one is a program's own, or holds too many words */
} traits;

typedef struct {
    const allocator *memory;
    arena pool;
    content *game;
    const media_probe *probe;
    const definitions *defs;
    report *log;
    size_t definition_errors;   /* with any, the kinds are not all that their author meant */
    size_t definition_problems; /* how many of the log's first entries are about the definitions */
    traits *kinds;              /* of all the hooks of each kind */
    int32_t *frame_counts;      /* of each kind's sheet; 0 if it has none */
    report failures;            /* of hooks, each as the world gave it, so that it is told only once */
    const atomic_bool *cancelled;
    bool is_endless;
    struct {
        const level_info **order; /* the levels that a player can get to, as they are found */
        int32_t count;
        bool *is_reached; /* by level */
        bool is_unknown;  /* any level might be reached */
    } routes;
} checker;

static inline bool must_stop(const checker *c) {
    return c->log->out_of_memory || (c->cancelled && *c->cancelled);
}

static inline size_t kind_number(const checker *c, const kind_def *kind) {
    return (size_t)(kind - c->defs->kinds);
}

/* traits.c */
/* Visits the words of a kind's hooks of one type, or of ANY_HOOK. False if some were missed. */
bool visit_words(checker *c, const kind_def *kind, int only, word_visitor *visit, void *context);
/* What it returns lasts as long as the checker. */
traits find_traits(checker *c, const kind_def *kind, int only);
bool words_have(const word_set *set, const char *word);
/* Whether they hold, or might hold, one of the words of a list that ends in NULL. */
bool traits_hold(const traits *t, const char *const *words);
#define HOLDS(t, ...) traits_hold(t, (const char *const[]){__VA_ARGS__, NULL})
/* Whether they might make any name at all, and not only join names. */
bool traits_rewrite(const traits *t);
/* A kind that stands for itself in one action alone. It points into `kind`. */
kind_def narrowed_to(const kind_def *kind, const action_def *action);

/* names.c */
/* Whether some kind has an action, a variable or a weapon of this name. */
bool some_kind_has(const definitions *defs, const char *name);
/* Whether an error in the definitions was about a key of this name, which may be why nothing has it. */
bool definitions_lost(const checker *c, const char *name);
void check_names(checker *c, const kind_def *kind);

/* dry_run.c: reports the world's failure, if it has one that has not been told. `scene` says how it came about. */
void report_failure(checker *c, const world *w, const char *scene);
/* winning.c: whether no kind can win, and nothing says what follows a win. */
bool game_is_endless(const checker *c);
/* routes.c. The first starts `routes` with the level that the game begins in. The second warns of one not reached. */
bool routes_begin(checker *c);
void routes_report(checker *c, const level_info *info);
/* past.c */
void check_past(checker *c, content_options options);
/* links.c */
void check_links(checker *c, const content_level *loaded);
/* walls.c. The world has not been stepped. */
void check_walls(checker *c, world *w);
/* level_run.c */
void dry_run_level(checker *c, world *w);
/* kind_run.c */
void dry_run_kind(checker *c, const kind_def *kind);
/* replays.c. Returns how many there are. */
int32_t check_replays(checker *c);
