/* names.h: comparing texts, and arrays of *named* items: texts, or structs whose first member is their name. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* An index that names nothing. */
enum { NONE = -1 };

/* What follows `start`, or NULL if the text does not begin with that. */
static inline const char *text_after(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

/* For qsort and bsearch: bytewise, by name. */
static inline int compare_by_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* The index of `name` among items that are in that order, or NONE. */
static inline int32_t names_find(const void *items, int32_t count, size_t size, const char *name) {
    const char *found = count > 0 ? bsearch(&name, items, (size_t)count, size, compare_by_names) : NULL;
    return found ? (int32_t)((size_t)(found - (const char *)items) / size) : NONE;
}
#define FIND_NAMED(items, count, name) names_find(items, count, sizeof *(items), name)

/* The index of the first that has `name`, among items in any order, or NONE. One whose name is NULL is passed over. */
static inline int32_t names_scan(const void *items, size_t count, size_t size, const char *name) {
    for (size_t i = 0; i < count; i++) {
        const char *own; /* copied, since a cast crashes clang-tidy 14 */
        memcpy(&own, (const char *)items + i * size, sizeof own);
        if (own && strcmp(own, name) == 0)
            return (int32_t)i;
    }
    return NONE;
}
#define SCAN_NAMED(items, count, name) names_scan(items, (size_t)(count), sizeof *(items), name)
