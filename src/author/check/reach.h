/* reach.h: the kinds that a level can come to hold: those that it places, and all that they might spawn, become or
 * fire. */
#pragma once

#include "author/check/checker.h"

typedef struct {
    checker *c;
    bool *reached;   /* by kind. Its block holds the next two lists as well */
    bool *mentioned; /* by kind: some text in the level is its name */
    bool *begun;     /* by kind: some text in the level is the start of its name */
    int32_t *kinds;  /* those reached, in order */
    int32_t count;
    bool makes, joins, rewrites; /* some script may spawn or become; join names; make any name at all */
} reach;

/* It lasts as long as the checker. False if memory ran out. */
bool reach_init(reach *r, checker *c);
/* `any_name`: a script that takes texts apart or formats them is taken to make the name of every kind. */
void reach_find(reach *r, const level *lv, difficulty hardness, bool any_name);

/* winning.c */
void check_winning(reach *r, const content_level *loaded);
/* These take the level as holding the kinds that `r` has reached. routes.c adds the levels that it leads to. */
void routes_follow(const reach *r, const content_level *loaded);
void exits_note(const reach *r, const level *lv);
