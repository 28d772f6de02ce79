/* nearest.h: finds the name that a misspelt one was meant to be.
 *
 *     nearest guess = nearest_to(wrong);
 *     for (each known name) nearest_offer(&guess, name);
 *     report_error(log, where, "no actor is named \"%s\".%s", wrong, nearest_hint(&guess));
 */
#pragma once

#include "base/names.h"

enum { NEAREST_MAX_NAME = 96 };

typedef struct {
    const char *wanted;
    const char *best; /* NULL until a name is offered */
    int distance;     /* edits from `wanted` to `best`: a swap of neighbours is one, a change of case none */
    char hint[NEAREST_MAX_NAME + 32];
} nearest;

nearest nearest_to(const char *wanted);
/* `name` must outlive `guess`. Of equally near names the first in byte order wins, whatever the order of offers. */
void nearest_offer(nearest *guess, const char *name);
/* Offers each of an array of named items whose name is not NULL. Returns `guess`. */
nearest *nearest_offer_all(nearest *guess, const void *items, size_t count, size_t size);
#define NEAREST_OFFER_ALL(guess, items, count) nearest_offer_all(guess, items, (size_t)(count), sizeof *(items))
/* All three steps in one. The text lasts to the end of the caller's block. */
#define NEAREST_HINT(wanted, items, count) nearest_hint(NEAREST_OFFER_ALL(&(nearest){wanted}, items, count))
/* Whether the best name is so near that the wanted one is surely a slip. */
bool nearest_is_slip(const nearest *guess);
/* ` Did you mean "best"?`, or a weaker hint when the best is far off, or "" when nothing was offered. */
const char *nearest_hint(nearest *guess);

/* Whether the name is in the list, spelt exactly. */
bool name_is_among(const char *name, const char *const *names, size_t count);
