/* presentation.h: what the definitions say about a game beyond its rules: titles, screens, levels and counters.
 *
 * No world reads it. A path is from the game's root and names a file that exists, or is NULL where none was given. */
#pragma once

#include "sim/definitions.h"

#define DEFAULT_TITLE "Pogo"
#define DEFAULT_ENTRANCE_VAR "level"
#define MAP_LEVEL "map"

typedef enum { ANCHOR_TOP_LEFT, ANCHOR_TOP_RIGHT, ANCHOR_BOTTOM_LEFT, ANCHOR_BOTTOM_RIGHT, ANCHOR_COUNT } hud_anchor;

typedef struct {
    const char *name;
    int32_t var;      /* one of the world's, or NONE if it only draws */
    const hook *draw; /* or NULL */
    const char *icon;
    hud_anchor anchor;
    int32_t digits; /* the fewest to show; 0 for no padding */
    int32_t order;
    bool hide_zero;
    const char *const *levels; /* shown only in these; in every level if there is none */
    int32_t level_count;
    const char *const *except; /* and never in these */
    int32_t except_count;
    origin where;
} hud_def;

enum { MAX_TARGET_SECONDS = 36000, MAX_TITLE_LAYERS = 64, MAX_SCORES = 10 };

/* One for each map under levels/, whether or not a `level` definition names it. */
typedef struct level_info {
    const char *name;  /* "reef", or "world2/reef" in a folder */
    const char *path;  /* "levels/reef.tmx" */
    const char *title; /* the name, unless one was given */
    const char *music;
    const kind_def *hero; /* what objects of class `hero` become; NULL: the kind of that name */
    const char *next;     /* the name of the level that its ordinary exit leads to, or NULL */
    uint32_t darkness;    /* as 0xAARRGGBB, whose alpha is the amount */
    int32_t target_ticks; /* the time to beat, or 0 */
    bool listed;
    bool skips_results;
    bool ending;  /* winning it ends the game */
    origin where; /* NOWHERE if it has no definition */
} level_info;

typedef struct {
    const char *image;
    const char *text; /* never NULL */
} story_page;

typedef struct {
    const char *music;
    const story_page *pages;
    int32_t page_count;
} story_def;

typedef struct {
    const char *image;
    int32_t width; /* of a frame; 0 for the image's */
    int32_t frame_ticks, x, y, hop, hop_ticks;
    fixed drift;
} title_layer;

typedef struct {
    const char *name, *note; /* `note` may be NULL */
    int32_t score;
} seeded_score;

typedef struct {
    const char *image, *music;
    const title_layer *layers; /* none without an image */
    int32_t layer_count;
    const char *const *demos; /* paths of replays */
    int32_t demo_count;
    bool show_title; /* over the image */
} title_screen_def;

typedef struct presentation {
    const char *id;           /* NULL if it has none */
    const char *title;        /* never NULL */
    const char *first_level;  /* as given; else the first listed level, else the first by name; NULL with no levels */
    const char *ending_exit;  /* the exit that ends the game in any level, or NULL */
    const char *entrance_var; /* the variable in which an actor on the world map names the level that it leads to */
    const char *font, *panel, *cursor, *icon;
    title_screen_def title_screen;
    story_def story, ending;
    seeded_score high_scores[MAX_SCORES]; /* highest first */
    int32_t high_score_count;
    int32_t lives_var, score_var; /* world variables, or NONE */

    const hud_def *huds; /* in the order to stack them */
    int32_t hud_count;
    const level_info *levels; /* sorted by name, for FIND_NAMED */
    int32_t level_count;
    const level_info *const *listed; /* those with `listed = true`, in the order that they were defined */
    int32_t listed_count;
} presentation;

bool hud_is_shown(const hud_def *hud, const char *level_name);

struct level;
/* Whether `world.win(name)` means something in that level. On the world map it must name a level, and in a game's other
 * levels it is any exit that the map may ask about. With no map it must name a level or one of this level's objects,
 * unless the game ends here in any case. */
bool presentation_allows_exit(const presentation *shown, const struct level *lv, const char *name);
/* Whether it is the game's `ending_exit`. */
bool presentation_ends_by(const presentation *shown, const char *exit);
