#include "content/translation.h"

#include "base/names.h"

#define DIGITS "0123456789"

/* How deep a text may lie within others and be translated, and the work that one text may take. */
enum { MAX_DEPTH = 4, MAX_STEPS = 1 << 16 };

typedef struct {
    size_t length; /* 0 if there is none */
    int32_t place; /* the 2 of %2$s, or 0 */
    bool is_number;
} placeholder;

static placeholder placeholder_at(const char *text) {
    if (*text != '%')
        return (placeholder){0};
    int32_t place = text[1] >= '1' && text[1] <= '9' && text[2] == '$' ? text[1] - '0' : 0;
    size_t at = place ? 3 : 1;
    at += strspn(text + at, DIGITS ".");
    return text[at] && strchr("difgs", text[at]) ? (placeholder){at + 1, place, text[at] != 's'} : (placeholder){0};
}

/* The length of what stands for one byte. */
static size_t literal_length(const char *text) {
    return text[0] == '%' && text[1] == '%' ? 2 : 1;
}

/* How many values a text takes: the highest place that it names, or the number of its placeholders. */
static int32_t values_taken(const char *text) {
    int32_t next = 0, most = 0;
    while (*text) {
        placeholder p = placeholder_at(text);
        int32_t place = p.length && !p.place ? ++next : p.place;
        most = place > most ? place : most;
        text += p.length ? p.length : literal_length(text);
    }
    return most;
}

static bool names_a_place(const char *text) {
    while (*text && !placeholder_at(text).place)
        text += literal_length(text);
    return *text != '\0';
}

static size_t find_anchor(const char *text, const char **start) {
    size_t longest = 0;
    for (*start = text; *text;) {
        size_t length = strcspn(text, "%"), skipped = placeholder_at(text).length;
        if (length > longest)
            *start = text, longest = length;
        text += length ? length : skipped ? skipped : literal_length(text);
    }
    return longest;
}

const char *phrase_fault(const char *from, const char *to) {
    _Static_assert(TRANSLATED_SIZE == 4096 && MAX_PLACEHOLDERS == 9, "the messages give the limits");
    const char *anchor;
    int32_t values = values_taken(from);
    if (strlen(to) >= TRANSLATED_SIZE)
        return "a translation holds at most 4,095 bytes. Shorten it.";
    if (names_a_place(from))
        return "only a translation may number its values, as in %1$s. Write plain %d and %s in the text.";
    if (values > MAX_PLACEHOLDERS)
        return "a text has at most 9 of %d and %s. Split it.";
    if (values_taken(to) > values)
        return "its translation has a %d or %s that the text does not. Remove that, or write %% for a plain %.";
    if (values > 0 && find_anchor(from, &anchor) == 0)
        return "it has nothing but %d and %s, so it would match too much. Add the words around them.";
    return NULL;
}

bool translation_add(translation *t, arena *pool, const char *from, const char *to) {
    phrase p = {arena_copy_text(pool, from), arena_copy_text(pool, to), .serial = t->count};
    bool is_pattern = values_taken(from) > 0;
    if (is_pattern) {
        size_t length = find_anchor(from, &from);
        p.anchor = arena_copy_span(pool, from, length);
    }
    return p.from && p.to && (p.anchor || !is_pattern) &&
           MEM_APPEND(pool->memory, t->phrases, t->count, t->capacity, p);
}

static int compare_phrases(const void *left, const void *right) {
    const phrase *a = left, *b = right;
    if (!a->anchor != !b->anchor)
        return a->anchor ? 1 : -1;
    if (a->anchor && strlen(a->from) != strlen(b->from))
        return strlen(a->from) < strlen(b->from) ? 1 : -1;
    int order = compare_by_names(a, b);
    return order ? order : (a->serial < b->serial) - (a->serial > b->serial);
}

void translation_sort(translation *t) {
    size_t all = t->count;
    if (all > 0)
        qsort(t->phrases, all, sizeof *t->phrases, compare_phrases);
    t->count = t->plain_count = 0;
    for (size_t i = 0; i < all; i++)
        if (i == 0 || compare_by_names(&t->phrases[i], &t->phrases[t->count - 1]) != 0) {
            t->plain_count += !t->phrases[i].anchor;
            t->phrases[t->count++] = t->phrases[i];
        }
}

/* ---- Translating ---- */

typedef struct {
    const char *start;
    size_t length;
} stretch;

typedef struct {
    const translation *table;
    char *out;
    size_t used; /* past TRANSLATED_SIZE once it has overflowed */
    int32_t steps;
} translator;

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* Of the number or time at `text`, such as -3, 12,300 or 1:07.42. */
static size_t number_length(const char *text) {
    size_t at = *text == '-' && is_digit(text[1]);
    while (is_digit(text[at]) || (at > 0 && text[at] && strchr(".,:", text[at]) && is_digit(text[at + 1])))
        at++;
    return at;
}

static bool matches(translator *w, const char *pattern, const char *text, stretch *values) {
    placeholder p;
    for (; (p = placeholder_at(pattern)).length == 0; pattern += literal_length(pattern), text++)
        if (*pattern != *text || !*text)
            return *pattern == *text;
    size_t most = p.is_number ? number_length(text) : strcspn(text, "\n");
    for (*values = (stretch){text, 1}; values->length <= most && ++w->steps < MAX_STEPS; values->length++)
        if (matches(w, pattern + p.length, text + values->length, values + 1))
            return true;
    return false;
}

static void put(translator *w, const char *text, size_t length) {
    if (w->used + length < TRANSLATED_SIZE)
        memcpy(w->out + w->used, text, length);
    w->used += length;
}

static void put_translated(translator *w, stretch source, int32_t depth);

static void put_filled(translator *w, const char *to, const stretch *values, int32_t depth) {
    for (int32_t next = 0; *to && w->used < TRANSLATED_SIZE;) {
        placeholder p = placeholder_at(to);
        if (p.length)
            put_translated(w, values[p.place ? p.place - 1 : next++], depth + 1);
        else
            put(w, to, 1);
        to += p.length ? p.length : literal_length(to);
    }
}

static const char *look_up(const translation *t, const char *text) {
    const phrase *found = bsearch(&(phrase){text}, t->phrases, t->plain_count, sizeof *found, compare_by_names);
    return found ? found->to : NULL;
}

/* Lines, and hints that stand side by side, are translated one by one. */
static void put_parts(translator *w, const char *text, int32_t depth) {
    bool has_lines = strchr(text, '\n') != NULL;
    for (const char *gap, *whole = text; *text; text = gap) {
        gap = has_lines ? strchr(text, '\n') : strstr(text, "   ");
        size_t length = gap ? (size_t)(gap - text) : strlen(text), spaces = strspn(text + length, "\n ");
        put_translated(w, (stretch){text, length}, gap || text != whole ? depth + 1 : MAX_DEPTH);
        put(w, text + length, spaces);
        gap = text + length + spaces;
    }
}

static void put_translated(translator *w, stretch source, int32_t depth) {
    const translation *t = w->table;
    if (depth >= MAX_DEPTH || source.length >= TRANSLATED_SIZE || ++w->steps >= MAX_STEPS) {
        put(w, source.start, source.length);
        return;
    }
    char text[TRANSLATED_SIZE];
    memcpy(text, source.start, source.length);
    text[source.length] = '\0';
    const char *found = look_up(t, text);
    if (found) {
        put(w, found, strlen(found));
        return;
    }
    stretch values[MAX_PLACEHOLDERS] = {{0}};
    for (const phrase *p = t->phrases + t->plain_count; p < t->phrases + t->count; p++)
        if (strstr(text, p->anchor) && matches(w, p->from, text, values)) {
            put_filled(w, p->to, values, depth);
            return;
        }
    put_parts(w, text, depth);
}

const char *translate(const translation *t, const char *text, char out[TRANSLATED_SIZE]) {
    if (!t || !text || t->count == 0)
        return text;
    const char *found = look_up(t, text);
    if (found)
        return found;
    translator w = {t, out};
    put_translated(&w, (stretch){text, strlen(text)}, 0);
    if (w.used >= TRANSLATED_SIZE)
        return text;
    out[w.used] = '\0';
    return out;
}
