/* checker.h: what the parts of the checker share. */
#pragma once

#include "author/check/check.h"
#include "author/check/hooks.h"
#include "base/nearest.h"
#include "script/failure.h"
#include "script/words.h"

/* Sorted, with no repeat. */
typedef struct {
    const char **items;
    size_t count, capacity;
} word_set;

/* What some hooks might do, as far as can be told without running them. */
typedef struct {
    word_set words;    /* that their scripts hold */
    word_set sets;     /* the members that their scripts set on `self` */
    word_set changed;  /* the members that they set on anything; "" stands for one that is worked out */
    word_set assigned; /* the texts that they set members to */
    word_set keys;     /* of their own tables */
    word_set made;     /* the words that they hold other than to compare with, or to win by */
    word_set exits;    /* that they give to world.win */
    bool has_script;   /* one of them is a Lua function */
    bool joins;        /* they may put names together */
    bool is_unknown;   /* they might do anything: one is a program's own, or holds too many words */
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
    report failures;            /* of hooks, so that each is told only once: see is_told */
    uint8_t **exit_marks;       /* by kind, and then as its `exits` */
    bool has_broken_level;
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
/* Whether any kind's `made` has the text, or might. */
bool some_script_makes(const checker *c, const char *text);
/* A kind that stands for itself in one action alone. It points into `kind`. */
kind_def narrowed_to(const kind_def *kind, const action_def *action);

/* names.c */
/* Each offers the names of its sort to `guess`, and returns whether the wanted one is among them. The first takes a
 * sorted list of structs that each start with a name. */
bool offer_names(nearest *guess, const void *items, int32_t count, size_t size);
#define OFFER(guess, items, count) offer_names(guess, items, count, sizeof *(items))
bool offer_levels(const checker *c, nearest *guess);
bool offer_actions(const checker *c, const kind_def *kind, nearest *guess);
bool some_kind_has_var(const definitions *defs, const char *name);
/* Whether some kind has an action, a variable or a weapon of this name. */
bool some_kind_has(const definitions *defs, const char *name);
/* Whether an error in the definitions was about a key of this name, which may be why nothing has it. */
bool definitions_lost(const checker *c, const char *name);
void check_names(checker *c, const kind_def *kind);

/* comparisons.c, for a WORD_COMPARED or WORD_ASSIGNED. The first gives the sort of thing that the word should have
 * named, or NULL if it does. */
const char *missing_in_comparison(const checker *c, const kind_def *kind, const script_word *word, nearest *guess);
bool is_misspelt_state(const checker *c, const kind_def *kind, const script_word *word, nearest *guess);

/* exits.c. The answer holds once every level has been noted. */
bool exits_begin(checker *c);
typedef enum {
    EXIT_IS_MEANT,
    EXIT_IS_IDLE,
    EXIT_IS_WRONG
} exit_verdict; /* idle: allowed, but nothing knows its name */
exit_verdict judge_exit(const checker *c, const kind_def *kind, const char *name);

/* failures.c: what stopped the last world that failed. It is all zero if that was no script. */
const script_failure *last_failure(const checker *c);
/* Call it before a world runs that has not failed. */
void forget_failure(const checker *c);
/* Whether a mistake about this name on this line has been reported. If not, it is noted as reported now. "" stands for
 * any failure of a run on that line. */
bool is_told(checker *c, origin where, const char *name);
/* Reports the world's failure, if it has one that has not been told. `scene` says how it came about. */
void report_failure(checker *c, const world *w, const char *scene);
/* winning.c: whether no kind can win, and nothing says what follows a win. */
bool game_is_endless(const checker *c);
/* routes.c. The first starts `routes` with the level that the game begins in. The second warns of one not reached. */
bool routes_begin(checker *c);
void routes_report(checker *c, const level_info *info);
/* past.c */
void check_past(checker *c, content_options options);
/* media_files.c. The first reads only the header, and is false if that is bad or `path` is NULL. */
bool measure_image(checker *c, const char *path, int32_t *width, int32_t *height);
void check_media_files(checker *c);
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
