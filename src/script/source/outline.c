#include "script/source/outline.h"

#include <stdlib.h>

static int compare_marks(const void *left, const void *right) {
    const outline_mark *a = left, *b = right;
    if (a->table != b->table)
        return a->table < b->table ? -1 : 1;
    if (a->key.length != b->key.length)
        return a->key.length < b->key.length ? -1 : 1;
    if (!a->key.start || !b->key.start)
        return !b->key.start - !a->key.start;
    return memcmp(a->key.start, b->key.start, (size_t)a->key.length);
}

static int compare_marks_and_lines(const void *left, const void *right) {
    int order = compare_marks(left, right);
    return order ? order : ((const outline_mark *)left)->line - ((const outline_mark *)right)->line;
}

void outline_sort(outline *found) {
    if (found->count)
        qsort(found->marks, found->count, sizeof *found->marks, compare_marks_and_lines);
}

static const outline_mark *find_any(const outline *found, int32_t table, span key) {
    outline_mark wanted = {table, .key = key};
    return found->marks ? bsearch(&wanted, found->marks, found->count, sizeof wanted, compare_marks) : NULL;
}

const outline_mark *outline_find(const outline *found, int32_t table, span key) {
    const outline_mark *mark = find_any(found, table, key);
    if (!mark || (mark > found->marks && compare_marks(mark - 1, mark) == 0))
        return NULL;
    return mark + 1 < found->marks + found->count && compare_marks(mark, mark + 1) == 0 ? NULL : mark;
}

bool outline_repeats_key(const outline *found, size_t index) {
    const outline_mark *mark = &found->marks[index];
    return index > 0 && mark->table > 0 && mark->key.start && mark->key.length > 0 &&
           compare_marks(mark - 1, mark) == 0;
}

bool outline_has_lone_word(const outline *found, int line, const char *word) {
    return find_any(found, OUTLINE_LONE_WORDS + line, span_of(word));
}
