#include "content/languages.h"

#include "base/utf8.h"
#include "files/vfs.h"
#include "script/text_table.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { QUOTED_BYTES = 60, MAX_FAULTS_A_FILE = 20 };

extern const embedded_file language_files[]; /* the folder languages/ beside this file */

typedef struct {
    language_list *list;
    translation *into;
    embedded_file file;
    report *log;
    int32_t faults;
} reader;

bool is_language_code(const char *text) {
    size_t length = strspn(text, LETTERS "0123456789-_");
    return strspn(text, LETTERS) >= 2 && !text[length] && length < LANGUAGE_CODE_SIZE;
}

static int code_letter(char c) {
    return c == '_' ? '-' : tolower((unsigned char)c);
}

/* 2 if they are the same, 1 if they are of one language, and otherwise 0. */
static int likeness(const char *a, const char *b) {
    size_t same = 0;
    while (a[same] && code_letter(a[same]) == code_letter(b[same]))
        same++;
    return !a[same] && !b[same] ? 2 : same >= strspn(a, LETTERS) && same >= strspn(b, LETTERS);
}

const translation *languages_find(const language_list *list, const char *code) {
    const translation *near = NULL;
    for (const translation *t = list->items; t < list->items + list->count; t++) {
        if (likeness(t->code, code) == 2)
            return t;
        if (likeness(t->code, code) == 1 && (!near || strlen(t->code) < strlen(near->code)))
            near = t;
    }
    return near;
}

/* A table keeps no lines, so this is where the file first spells the start of the text. */
static origin origin_of(const reader *r, const char *text) {
    char quoted[QUOTED_BYTES + 3];
    int length = min_of((int32_t)strcspn(text, "\n\t\"\\"), QUOTED_BYTES);
    snprintf(quoted, sizeof quoted, "\"%.*s%s", length, text, text[length] ? "" : "\"");
    const char *found = strstr(r->file.bytes, quoted);
    quoted[length + 1] = '\0';
    found = found ? found : strstr(r->file.bytes, quoted + 1);
    origin where = {r->file.path, 1};
    for (const char *at = r->file.bytes; found && at < found; at++)
        where.line += *at == '\n';
    return where;
}

static bool read_phrase(reader *r, const char *from, const char *to) {
    if (!from)
        return report_error(r->log, origin_of(r, to ? to : ""),
                            "each translation needs its text before it. Write [\"Hello\"] = \"Hallo\".");
    const char *fault = !to                  ? "its translation must be a string. Put that in quotes."
                        : !utf8_is_valid(to) ? "its translation is not UTF-8. Write its letters as they are."
                                             : phrase_fault(from, to);
    if (fault)
        return report_error(r->log, origin_of(r, from), "\"%.*s\" cannot be translated: %s", QUOTED_BYTES, from, fault);
    if (strcmp(from, "language") == 0 && *to) {
        const char *name = arena_copy_text(&r->list->pool, to);
        r->into->name = name ? name : r->into->name;
        return name || report_no_memory(r->log);
    }
    return !*to || translation_add(r->into, &r->list->pool, from, to) || report_no_memory(r->log);
}

static bool take_pair(void *context, const char *from, const char *to) {
    reader *r = context;
    r->faults += !read_phrase(r, from, to);
    return r->faults < MAX_FAULTS_A_FILE && r->into->count <= MAX_PHRASES;
}

/* A country's language starts as a copy of the plain one, whose files sort before its own. */
static translation *language_for(language_list *list, const char *code, origin where, report *log) {
    const translation *near = languages_find(list, code);
    if (near && likeness(near->code, code) == 2)
        return &list->items[near - list->items];
    if (list->count == MAX_LANGUAGES) {
        report_error(log, where, "a game has at most %d languages. Remove some.", MAX_LANGUAGES);
        return NULL;
    }
    translation *t = &list->items[list->count];
    *t = (translation){arena_copy_text(&list->pool, code)};
    t->name = t->code;
    size_t inherited = near && !near->code[strspn(near->code, LETTERS)] ? near->count : 0;
    if (!t->code || (inherited && !MEM_RESERVE(list->pool.memory, t->phrases, t->capacity, inherited))) {
        report_no_memory(log);
        return NULL;
    }
    for (; near && t->count < inherited; t->count++)
        t->phrases[t->count] = near->phrases[t->count];
    list->count++;
    return t;
}

static void read_file(language_list *list, const char *code, embedded_file file, report *log) {
    origin where = {file.path, 0};
    if (!is_language_code(code)) {
        report_error(log, where, "a translation is named for its language's code. Rename it like de.lua or pt-BR.lua.");
        return;
    }
    reader r = {list, language_for(list, code, where, log), file, log};
    if (!r.into)
        return;
    size_t before = r.into->count, patterns = 0;
    text_table_read(list->pool.memory, file, take_pair, &r, log);
    for (size_t i = 0; i < r.into->count; i++)
        patterns += r.into->phrases[i].anchor != NULL;
    if (r.into->count > MAX_PHRASES || patterns > MAX_PATTERNS) {
        report_error(log, where, "a language has at most %d texts, and %d with %%d or %%s in them. Remove some.",
                     MAX_PHRASES, MAX_PATTERNS);
        r.into->count = before;
    }
}

/* A script that the game itself requires from that folder is its own affair. */
static void read_game(language_list *list, const content *game, report *log) {
    const vfs *files = content_files(game);
    vfs_listing found;
    if (!vfs_list_all(files, &list->pool, LANGUAGES_FOLDER, "lua", &found, log))
        return;
    for (size_t i = 0; i < found.count && !log->out_of_memory; i++) {
        const vfs_file *file = found.files[i];
        size_t size;
        char *text =
            content_has_run(game, file->display) ? NULL : vfs_read_text(files, file, MAX_LUA_BYTES, &size, log);
        if (text)
            read_file(list, file->name, (embedded_file){file->display, text, size}, log);
        mem_free(vfs_memory(files), text);
    }
}

bool languages_load(language_list *list, const content *game, report *log) {
    size_t errors = log->errors;
    languages_free(list);
    list->items[list->count++] = (translation){"en", "English"};
    for (const embedded_file *file = language_files; file->path; file++) {
        char code[LANGUAGE_CODE_SIZE];
        snprintf(code, sizeof code, "%.*s", (int)strcspn(file->path, "."), file->path);
        read_file(list, code, *file, log);
    }
    if (game)
        read_game(list, game, log);
    for (int32_t i = 0; i < list->count; i++)
        translation_sort(&list->items[i]);
    return log->errors == errors;
}

void languages_free(language_list *list) {
    while (list->count > 0)
        mem_free(list->pool.memory, list->items[--list->count].phrases);
    arena_free(&list->pool);
}
