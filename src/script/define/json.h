/* json.h: a small JSON file as a tree, in which every value remembers its line. */
#pragma once

#include "base/report.h"

typedef enum { JSON_NULL, JSON_BOOLEAN, JSON_NUMBER, JSON_STRING, JSON_OBJECT, JSON_ARRAY } json_type;

typedef struct json {
    json_type type;
    int line, count;
    const char *key, *text; /* "" where there is none. A number or boolean is as it was written */
    const struct json *first, *next;
} json;

/* `text` is terminated UTF-8. The tree lies in `pool`. */
const json *json_parse(arena *pool, const char *text, size_t size, const char *file, report *log);
/* NULL if there is no such member, it is null, or `object` is NULL. */
const json *json_member(const json *object, const char *key);
