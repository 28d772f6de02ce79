/* texts.c: the translations, and the letters in scripts and maps that no font can draw. */
#include "author/check/checker.h"
#include "content/languages.h"
#include "files/path.h"
#include "media/text.h"
#include "script/source/lexer.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_TOLD_A_FILE = 10 };

typedef struct {
    content *game;
    bitmap_font font; /* the built-in one, which has all that a game's can */
    report *log;
    int32_t told; /* of this file */
} proofreader;

/* Tells of the first that is missing. Control characters are not letters. */
static void check_letters(proofreader *p, span text, origin where) {
    for (const char *at = text.start, *end = at + text.length; at < end && p->told < MOST_TOLD_A_FILE;) {
        const char *start = at;
        font_letter letter;
        font_next_letter(&p->font, &at, end, &letter);
        if (letter.missing > 0x7F) {
            report_warning(p->log, where,
                           "neither the game's font nor the built-in one can draw \"%.*s\" (U+%04X). If players see "
                           "this text, write it with other letters.",
                           min_of((int32_t)(at - start), 16), start, (unsigned)letter.missing);
            p->told++;
            return;
        }
        where.line += *start == '\n' && where.line > 0;
    }
}

/* Those that a string gives as \u{...}. */
static void check_escapes(proofreader *p, span text, origin where) {
    for (const char *at = text.start, *end = at + text.length; at + 3 < end; at += *at == '\\' ? 2 : 1) {
        unsigned long code = strncmp(at, "\\u{", 3) == 0 ? strtoul(at + 3, NULL, 16) : 0;
        char bytes[4];
        if (code > 0x7F && code <= 0x10FFFF)
            check_letters(p, (span){bytes, text_encode((uint32_t)code, bytes)}, where);
    }
}

static bool is_name(const proofreader *p, span text) {
    const definitions *defs = content_definitions(p->game);
    char name[256];
    snprintf(name, sizeof name, "%.*s", (int)text.length, text.start);
    return vfs_lookup(content_files(p->game), name) || FIND_NAMED(defs->kinds, defs->kind_count, name) != NONE ||
           FIND_NAMED(defs->sounds, defs->sound_count, name) != NONE;
}

static void check_script(proofreader *p, const vfs_file *file) {
    const vfs *files = content_files(p->game);
    report told_already = {.memory = vfs_memory(files)};
    size_t size;
    char *text = vfs_read_text(files, file, MAX_LUA_BYTES, &size, &told_already);
    lexer in = {text, text ? text + size : NULL, 1};
    p->told = 0;
    for (token t; text && (t = lexer_next(&in)).type != TOKEN_END_OF_TEXT;)
        if (t.type == TOKEN_STRING && !is_name(p, t.text)) {
            check_letters(p, t.text, (origin){file->display, t.line});
            check_escapes(p, t.text, (origin){file->display, t.line});
        }
    mem_free(vfs_memory(files), text);
    report_clear(&told_already);
}

static void check_map(proofreader *p, const level_info *info) {
    report told_later = {.memory = p->log->memory};
    content_level *loaded = content_load_level(p->game, info->name, &told_later);
    p->told = 0;
    for (int32_t i = 0; loaded && i < loaded->level->object_count; i++) {
        const level_object *object = &loaded->level->objects[i];
        for (const level_setting *s = object->settings; s && s < object->settings + object->setting_count; s++)
            if (s->value.type == VALUE_TEXT && !is_name(p, span_of(s->value.text)))
                check_letters(p, span_of(s->value.text), object->where);
    }
    content_level_free(loaded);
    report_clear(&told_later);
}

static void check_all_letters(proofreader *p, arena *pool) {
    const presentation *shown = content_presentation(p->game);
    vfs_listing scripts;
    if (!vfs_list_all(content_files(p->game), pool, "", "lua", &scripts, p->log))
        return;
    for (size_t i = 0; i < scripts.count; i++) {
        const vfs_file *file = scripts.files[i];
        if (content_has_run(p->game, file->display) || vfs_is_under(file->path, LANGUAGES_FOLDER))
            check_script(p, file);
    }
    for (int32_t i = 0; i < shown->level_count; i++)
        check_map(p, &shown->levels[i]);
}

void check_texts(checker *c) {
    language_list languages = {.pool = {.memory = c->memory}};
    languages_load(&languages, c->game, c->log);
    proofreader p = {c->game, .log = c->log};
    if (font_init_builtin(&p.font, c->memory) || report_no_memory(c->log))
        check_all_letters(&p, &c->pool);
    font_free(&p.font);
    languages_free(&languages);
}
