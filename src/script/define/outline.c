#include "script/define/outline.h"

#include "base/compiler.h"
#include "script/source/lexer.h"

#include <stdlib.h>
#include <string.h>

/* Lua refuses deeper nesting than this. */
enum { MAX_DEPTH = 200 };

/* A lone word's mark has this plus its line as its table, which no call's can be. */
#define LONE_WORDS INT32_MIN

static bool is_one_of(token t, const char *const *words, size_t count) {
    for (size_t i = 0; t.type == TOKEN_NAME && i < count; i++)
        if (span_is(t.text, words[i]))
            return true;
    return false;
}

/* How a token changes the depth of brackets and blocks, within which a comma does not end a field. */
static int nesting_of(token t) {
    if (t.type == '(' || t.type == '[' || t.type == TOKEN_FUNCTION || t.type == TOKEN_DO || t.type == TOKEN_IF ||
        t.type == TOKEN_REPEAT)
        return 1;
    return -(t.type == ')' || t.type == ']' || t.type == TOKEN_END || t.type == TOKEN_UNTIL);
}

/* Reads `key =` or `["key"] =` if the field starts so. Otherwise it is item `place` of a list. */
static outline_mark read_field(lexer *in, int32_t table, int32_t place) {
    lexer ahead = *in;
    token first = lexer_next(&ahead), key = first;
    bool named = first.type == TOKEN_NAME;
    if (first.type == '[') {
        key = lexer_next(&ahead);
        named = key.type == TOKEN_STRING && lexer_next(&ahead).type == ']';
    }
    if (!named || lexer_next(&ahead).type != '=')
        return (outline_mark){table, first.line, NULL, place};
    *in = ahead;
    return (outline_mark){table, first.line, key.text.start, key.text.length};
}

/* Reads up to the table in `word {`, `word "name" {`, `word.more {`, `word(name) {` or `word("name", {`. */
static outline_mark read_call(lexer *in, token word) {
    outline_mark call = {-word.line, word.line, word.text.start, word.text.length};
    bool in_brackets = false, after_dot = false;
    for (int taken = 0; taken < MAX_DEPTH; taken++) {
        lexer ahead = *in;
        token t = lexer_next(&ahead);
        bool belongs = in_brackets || t.type == '(' || t.type == '.' || t.type == TOKEN_STRING || after_dot;
        if (!belongs || t.type == '{' || t.type == TOKEN_END_OF_TEXT || (t.type == '(' && in_brackets))
            break;
        if (t.type == TOKEN_STRING && taken == 0) {
            call.name = t.text.start;
            call.name_length = t.text.length;
        }
        in_brackets = t.type == '(' || (in_brackets && t.type != ')');
        after_dot = t.type == '.';
        *in = ahead;
    }
    return call;
}

typedef struct {
    outline *found;
    const allocator *memory;
    lexer in;
    int32_t tables;
    bool failed;
} scanner;

static void scan_table(scanner *s, int32_t table, int depth);

static void keep(scanner *s, outline_mark mark) {
    if (MEM_RESERVE(s->memory, s->found->marks, s->found->capacity, s->found->count + 1))
        s->found->marks[s->found->count++] = mark;
    else
        s->failed = true;
}

/* Marks the value that comes next, if it is one word and no more. */
static void note_lone_word(scanner *s) {
    lexer ahead = s->in;
    token word = lexer_next(&ahead);
    int after = word.type == TOKEN_NAME ? lexer_next(&ahead).type : TOKEN_END_OF_TEXT;
    if (after == ',' || after == ';' || after == '}')
        keep(s, (outline_mark){LONE_WORDS + word.line, word.line, word.text.start, word.text.length});
}

/* Keeps the mark, and scans the constructor that comes next, if one does, as its child. */
static void scan_marked(scanner *s, outline_mark mark, int depth) {
    lexer ahead = s->in;
    if (lexer_next(&ahead).type == '{') {
        s->in = ahead;
        mark.child = ++s->tables;
        scan_table(s, mark.child, depth + 1);
    }
    keep(s, mark);
}

/* Passes over code until the token that ends a field, which it returns. */
static int scan_code(scanner *s, int depth) {
    static const char *const functions[] = {"actor",    "weapon", "level", "hud",  "particles",
                                            "cutscene", "game",   "patch", "stock"};
    for (int nesting = 0; !s->failed;) {
        token t = lexer_next(&s->in);
        if (t.type == TOKEN_END_OF_TEXT || t.type == '}' || (nesting <= 0 && (t.type == ',' || t.type == ';')))
            return t.type;
        nesting += nesting_of(t);
        if (t.type == '{') {
            scan_table(s, ++s->tables, depth + 1);
        } else if (is_one_of(t, functions, COUNT_OF(functions))) {
            lexer counted = s->in;
            outline_mark call = read_call(&s->in, t);
            while (counted.at < s->in.at)
                nesting += nesting_of(lexer_next(&counted));
            if (call.name || lexer_peek(s->in) == '{')
                scan_marked(s, call, depth);
        }
    }
    return TOKEN_END_OF_TEXT;
}

static void scan_table(scanner *s, int32_t table, int depth) {
    int32_t place = 1;
    int last = ',';
    while (depth < MAX_DEPTH && (last == ',' || last == ';')) {
        outline_mark field = read_field(&s->in, table, place);
        place += !field.key;
        note_lone_word(s);
        scan_marked(s, field, depth);
        last = scan_code(s, depth);
    }
}

static int compare_marks(const void *left, const void *right) {
    const outline_mark *a = left, *b = right;
    if (a->table != b->table)
        return a->table < b->table ? -1 : 1;
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    if (!a->key || !b->key)
        return !b->key - !a->key;
    return memcmp(a->key, b->key, (size_t)a->length);
}

static int compare_marks_and_lines(const void *left, const void *right) {
    int order = compare_marks(left, right);
    return order ? order : ((const outline_mark *)left)->line - ((const outline_mark *)right)->line;
}

bool outline_scan(outline *found, const allocator *memory, const char *text) {
    scanner s = {found, memory, {text, text + strlen(text), 1}};
    while (scan_code(&s, 0) != TOKEN_END_OF_TEXT) {
    }
    if (found->count)
        qsort(found->marks, found->count, sizeof *found->marks, compare_marks_and_lines);
    return !s.failed;
}

static const outline_mark *find(const outline *found, outline_mark wanted) {
    const outline_mark *all = found->marks;
    const outline_mark *mark = all ? bsearch(&wanted, all, found->count, sizeof *all, compare_marks) : NULL;
    if (!mark || (mark > all && compare_marks(mark - 1, mark) == 0))
        return NULL;
    return mark + 1 < all + found->count && compare_marks(mark, mark + 1) == 0 ? NULL : mark;
}

bool outline_repeats_key(const outline *found, size_t index) {
    const outline_mark *mark = &found->marks[index];
    return index > 0 && mark->table > 0 && mark->key && mark->length > 0 && compare_marks(mark - 1, mark) == 0;
}

bool outline_has_lone_word(const outline *found, int line, const char *word) {
    outline_mark wanted = {.table = LONE_WORDS + line, .key = word, .length = (int32_t)strlen(word)};
    return found->marks && bsearch(&wanted, found->marks, found->count, sizeof wanted, compare_marks);
}

const outline_mark *outline_call(const outline *found, int line, const char *function) {
    return outline_key(found, -line, function);
}

const outline_mark *outline_key(const outline *found, int32_t table, const char *key) {
    return find(found, (outline_mark){.table = table, .key = key, .length = (int32_t)strlen(key)});
}

const outline_mark *outline_item(const outline *found, int32_t table, int32_t place) {
    return find(found, (outline_mark){.table = table, .length = place});
}
