/* checker.h: what the parts of the checker share. */
#pragma once

#include "author/check/check.h"
#include "author/check/hooks.h"
#include "base/nearest.h"
#include "files/vfs.h"
#include "media/image_cache.h"
#include "script/failure.h"
#include "script/words.h"
#include "sim/draw_list.h"

/* A word that some scripts hold. */
typedef struct {
    const char *text;
    uint32_t uses;      /* a bit for each word_use */
    int32_t made;       /* how often it is held other than to compare with, or to win by */
    uint8_t exit_marks; /* see exits.c */
} held_word;

/* What some hooks might do, as far as can be told without running them. */
typedef struct {
    held_word *words; /* sorted */
    int32_t word_count;
    bool has_script; /* one of them is a Lua function */
    bool joins;      /* they may put names together */
    bool is_unknown; /* they might do anything: one is a program's own, or holds too many words */
} traits;

/* What the checker knows of a kind. */
typedef struct {
    traits does;                  /* by all of its hooks */
    int32_t frame_count;          /* of its sheet; 0 if it has none */
    const char *needed_link;      /* see links.c. NULL until it is worked out */
    bool meddles, knows_meddling; /* likewise */
    uint8_t reach_marks;          /* in the level at hand: see reach.c */
} kind_facts;

/* The level that has the names of the most of a cutscene's first steps. */
typedef struct {
    int32_t steps_known;
    const level_info *level;
    const char *unknown; /* what the next step names in vain, or NULL */
} cutscene_facts;

/* What one level can come to hold: the kinds that it places, and all that they might spawn, become or fire. */
typedef struct {
    const kind_def **kinds;
    int32_t count;
    const char **texts; /* the names of its objects, and what variables start as. They last as long as the level */
    size_t text_count, text_capacity;
    bool makes, joins, rewrites; /* some script may spawn or become; join names; make any name at all */
} reach;

typedef struct {
    const allocator *memory;
    arena pool;
    content *game;
    const media_probe *probe;
    const definitions *defs;
    report *log;
    size_t definition_errors;   /* with any, the kinds are not all that their author meant */
    size_t definition_problems; /* how many of the log's first entries are about the definitions */
    kind_facts *kinds;
    cutscene_facts *cutscenes;
    reach reach;
    report failures; /* of hooks, so that each is told only once: see is_told */
    bool has_broken_level;
    const atomic_bool *cancelled;
    bool is_endless;
    char *snapshot; /* of the dry run that is under way */
    size_t snapshot_capacity;
    draw_list drawing;
    image_cache *images; /* NULL until a `draw` hook names one */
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

/* Whether a mod is laid over the source of the file, which may be NULL. It may well mean to change what is there. */
static inline bool is_under_mods(const checker *c, const vfs_file *file) {
    return file && file->source < vfs_source_count(content_files(c->game)) - 1;
}

static inline kind_facts *facts_of(const checker *c, const kind_def *kind) {
    return &c->kinds[kind - c->defs->kinds];
}

static inline const traits *traits_of(const checker *c, const kind_def *kind) {
    return &facts_of(c, kind)->does;
}

static inline bool is_used_as(const held_word *word, word_use use) {
    return word && word->uses >> use & 1;
}

/* traits.c */
/* Visits the words of a kind's hooks of one type, or of ANY_HOOK, and of the cutscenes that those may play. False if
 * some were missed. */
bool visit_words(checker *c, const kind_def *kind, int only, word_visitor *visit, void *context);
/* What it returns lasts as long as the checker. */
traits find_traits(checker *c, const kind_def *kind, int only);
/* NULL if they have no such word. */
held_word *traits_word(const traits *t, const char *text);
bool traits_use(const traits *t, word_use use, const char *text);
/* Whether they hold, or might hold, one of the words of a list that ends in NULL. */
bool traits_hold(const traits *t, const char *const *words);
#define HOLDS(t, ...) traits_hold(t, (const char *const[]){__VA_ARGS__, NULL})
/* Whether they might make any name at all, and not only join names. */
bool traits_rewrite(const traits *t);
/* Whether any kind makes the text, or might. */
bool some_script_makes(const checker *c, const char *text);

/* reach.c. `any_name`: a script that takes texts apart or formats them is taken to make the name of every kind. */
void reach_find(checker *c, const level *lv, difficulty hardness, bool any_name);
bool is_in_reach(const checker *c, const kind_def *kind);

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
void check_names(checker *c, const kind_def *kind);
/* For a hook that is no kind's, which may be NULL. */
void check_lone_hook(checker *c, const hook *h);

/* comparisons.c, for a WORD_COMPARED or WORD_ASSIGNED. The first gives the sort of thing that the word should have
 * named, or NULL if it does. */
const char *missing_in_comparison(const checker *c, const kind_def *kind, const script_word *word, nearest *guess);
bool is_misspelt_state(const checker *c, const kind_def *kind, const script_word *word, nearest *guess);

/* exits.c. A level is noted with its `reach`. The verdict holds once every level has been. */
void exits_note(checker *c, const level *lv);
typedef enum {
    EXIT_IS_MEANT,
    EXIT_IS_IDLE, /* allowed, but nothing knows its name */
    EXIT_IS_WRONG
} exit_verdict;
exit_verdict judge_exit(const checker *c, const kind_def *kind, const char *name);

/* failures.c: what stopped the last world that failed. It is all zero if that was no script. */
const script_failure *last_failure(const checker *c);
/* Whether an error in the definitions was about a key or a file of this name, which may be NULL. */
bool definitions_lost(const checker *c, const char *name);
/* Call it before a world runs that has not failed. */
void forget_failure(const checker *c);
/* Whether a mistake about this name on this line has been reported. If not, it is noted as reported now. "" stands for
 * any failure of a run on that line. */
bool is_told(checker *c, origin where, const char *name);
/* Reports the world's failure, if it has one that has not been told. `scene` says how it came about. */
void report_failure(checker *c, const world *w, const char *scene);
/* winning.c: whether no kind can win, and nothing says what follows a win. */
bool game_is_endless(const checker *c);
void check_winning(checker *c, const content_level *loaded);
/* routes.c. These add to `routes` a level, if there is one of that name; add those that a level leads to, by its
 * `reach`; and warn of one that is not reached. */
void routes_add(checker *c, const char *name);
void routes_follow(checker *c, const content_level *loaded);
void routes_report(checker *c, const level_info *info);
/* texts.c */
void check_texts(checker *c);
/* past.c */
void check_past(checker *c, content_options options);
/* media_files.c. The first reads only the header, and is false if that is bad or `path` is NULL. */
bool measure_image(checker *c, const char *path, int32_t *width, int32_t *height);
void check_media_files(checker *c);
/* One that a script names at `where`. */
void check_named_tune(checker *c, const char *path, origin where);
/* cutscenes.c. The second comes after every level has been noted. */
void cutscenes_note(checker *c, const level *lv);
void check_cutscenes(checker *c);
/* links.c */
void check_links(checker *c, const content_level *loaded);
/* walls.c. The world has not been stepped. */
void check_walls(checker *c, world *w);
/* drawing.c. A hook that fails fails the world. Returns the instructions that they took. */
int64_t dry_run_draw(checker *c, world *w);
/* level_run.c */
void dry_run_level(checker *c, world *w);
/* kind_run.c */
void dry_run_kind(checker *c, const kind_def *kind);
/* replays.c. Returns how many there are. */
int32_t check_replays(checker *c);
