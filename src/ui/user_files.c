#include "ui/user_files.h"

#include "base/platform.h"

#include <stdio.h>
#include <string.h>

static bool report_too_long(report *log, const char *path) {
    return report_error(log, (origin){path, 0}, "the path is too long. Choose a shorter one with --user-dir.");
}

bool user_file(user_path *path, const char *folder, report *log, const char *format, ...) {
    if (!folder)
        return report_error(log, NOWHERE, "there is no folder for saves and settings. Name one with --user-dir.");
    size_t used = (size_t)snprintf(path->text, sizeof path->text, "%s/", folder);
    if (used >= sizeof path->text)
        return report_too_long(log, folder);
    va_list arguments;
    va_start(arguments, format);
    used += (size_t)vsnprintf(path->text + used, sizeof path->text - used, format, arguments);
    va_end(arguments);
    return used < sizeof path->text || report_too_long(log, folder);
}

bool user_file_prepare(const user_path *path, report *log) {
    user_path folder = *path;
    *strrchr(folder.text, '/') = '\0';
    return platform_make_folder(folder.text, log);
}

stored_state user_file_state(const allocator *memory, const char *path, stored_type type) {
    report reasons = {.memory = memory};
    void *bytes;
    byte_reader body;
    stored_state state = stored_read(memory, path, type, &bytes, &body, &reasons);
    mem_free(memory, bytes);
    report_clear(&reasons);
    return state;
}

bool user_file_set_aside(const allocator *memory, const char *path, user_path *copy, report *log) {
    int number = 0;
    do {
        if ((size_t)snprintf(copy->text, sizeof copy->text, "%s.damaged-%d", path, ++number) >= sizeof copy->text)
            return report_too_long(log, path);
    } while (platform_path_info(copy->text, false).type != PATH_MISSING);
    size_t size;
    char *bytes = platform_read_file(memory, path, MAX_STORED_BYTES, &size, log);
    bool copied = bytes && platform_write_file(copy->text, bytes, size, log);
    mem_free(memory, bytes);
    return copied;
}

/* Reads and writes the settings as lines of `name = value`. */
#include "ui/settings.h"

#include "base/bytes.h"
#include "base/nearest.h"
#include "base/platform.h"
#include "base/utf8.h"
#include "files/path.h"
#include "ui/user_files.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SETTINGS_BYTES = 1 << 20 };

#define BLANKS " \t"
#define CONTROL_PREFIX "control."

typedef struct {
    settings *into;
    report problems;
    origin where;
    long version; /* 0 until its line is read */
} reader;

static char *trim(char *text) {
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1]))
        text[--length] = '\0';
    return text;
}

/* Ends the first word of `*text` and returns it, moving `*text` to the next. */
static char *take_word(char **text) {
    char *word = *text, *end = word + strcspn(word, BLANKS ",");
    *text = end + strspn(end, BLANKS ",");
    *end = '\0';
    return word;
}

static bool same_word(const char *a, const char *b) {
    return SDL_strcasecmp(a, b) == 0;
}

/* 1, 0, or -1 for a word that is neither. */
static int32_t parse_switch(const char *word) {
    static const char *const spellings[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (same_word(word, spellings[i]))
            return (int32_t)(i % 2);
    return -1;
}

static void read_choice(reader *r, option which, const char *text) {
    const option_def *def = &option_defs[which];
    int32_t chosen = same_word(def->words[1], "on") ? parse_switch(text) : -1;
    for (int32_t i = 0; i < 2; i++)
        if (same_word(text, def->words[i]))
            chosen = i;
    if (chosen < 0)
        report_error(&r->problems, r->where, "%s is \"%.40s\". Write %s or %s.", def->name, text, def->words[0],
                     def->words[1]);
    else
        r->into->of[which] = chosen;
}

static void read_percentage(reader *r, option which, const char *text) {
    const option_def *def = &option_defs[which];
    char *end;
    long n = strtol(text, &end, 10);
    if (end == text || end[strspn(end, BLANKS "%")] != '\0' || n < def->lowest || n > 100)
        report_error(&r->problems, r->where, "%s is \"%.40s\". Write a whole number from %d to 100.", def->name, text,
                     (int)def->lowest);
    else
        r->into->of[which] = (int32_t)n;
}

/* A line with a fault changes nothing. */
static void read_bindings(reader *r, control which, char *text) {
    binding_table table = r->into->bindings;
    bindings_clear(&table, which);
    while (*text) {
        const char *word = take_word(&text);
        binding b = binding_parse(word);
        if (b.type == BINDING_NONE) {
            report_error(&r->problems, r->where, "\"%.40s\" is no key or button. Write them like key:z and pad:a.",
                         word);
            return;
        }
        if (bindings_count(&table, which) == MAX_BINDINGS) {
            report_error(&r->problems, r->where, "%s has too many keys and buttons. Keep %d of them.",
                         control_names[which], MAX_BINDINGS);
            return;
        }
        bindings_add(&table, which, b);
    }
    r->into->bindings = table;
}

static void read_mod(reader *r, char *text) {
    int32_t on = parse_switch(take_word(&text));
    if (on < 0 || *text == '\0')
        report_error(&r->problems, r->where, "write a mod as \"mod = on NAME\" or \"mod = off NAME\".");
    else if (!settings_add_mod(r->into, text, on))
        report_no_memory(&r->problems);
}

static void read_version(reader *r, const char *text) {
    char *end;
    r->version = strtol(text, &end, 10);
    if (r->version < 1 || (*end != '\0' && r->version <= SETTINGS_VERSION))
        report_error(&r->problems, r->where, "version is \"%.40s\". Write %d.", text, SETTINGS_VERSION);
}

static void read_named(reader *r, const char *name, char *text) {
    nearest guess = nearest_to(name);
    nearest_offer(&guess, "version");
    nearest_offer(&guess, "mod");
    for (option i = 0; i < OPTION_COUNT; i++) {
        if (same_word(name, option_defs[i].name)) {
            (option_defs[i].words[0] ? read_choice : read_percentage)(r, i, text);
            return;
        }
        nearest_offer(&guess, option_defs[i].name);
    }
    char controls[CONTROL_COUNT][NEAREST_MAX_NAME];
    for (control i = 0; i < CONTROL_COUNT; i++) {
        snprintf(controls[i], sizeof controls[i], CONTROL_PREFIX "%s", control_names[i]);
        if (same_word(name, controls[i])) {
            read_bindings(r, i, text);
            return;
        }
        nearest_offer(&guess, controls[i]);
    }
    report_error(&r->problems, r->where, "no setting is named \"%.40s\".%s", name, nearest_hint(&guess));
}

static void read_line(reader *r, char *line) {
    line = trim(line);
    if (*line == '\0' || *line == '#' || *line == ';')
        return;
    char *text = strchr(line, '=');
    if (!text) {
        report_error(&r->problems, r->where, "this is not a setting. Write one as \"name = value\".");
        return;
    }
    *text++ = '\0';
    const char *name = trim(line);
    if (same_word(name, "mod")) { /* a file's name may hold a # */
        read_mod(r, trim(text));
        return;
    }
    text[strcspn(text, "#")] = '\0';
    if (same_word(name, "version"))
        read_version(r, trim(text));
    else
        read_named(r, name, trim(text));
}

static void read_lines(reader *r, char *text, size_t size) {
    if (strlen(text) != size)
        report_error(&r->problems, r->where, "the file holds bytes that are not text.");
    for (char *line = text, *next; line; line = next) {
        next = strchr(line, '\n');
        if (next)
            *next++ = '\0';
        r->where.line++;
        read_line(r, line);
    }
    r->where.line = 0;
    if (r->version == 0 && r->problems.errors == 0)
        report_error(&r->problems, r->where, "the file does not say \"version = %d\".", SETTINGS_VERSION);
}

/* Keeps a copy of a damaged file, and writes what could be read of it in its place. */
static bool mend(settings *s, const reader *r, const char *path, report *log) {
    for (size_t i = 0; i < report_count(&r->problems); i++)
        report_error(log, NOWHERE, "%s", report_text(&r->problems, i));
    user_path copy;
    s->keeps_file = !user_file_set_aside(s->memory, path, &copy, log);
    if (!s->keeps_file && settings_write(s, path, log))
        report_error(log, NOWHERE, "The settings that could be read were kept, and the old file is now %s.", copy.text);
    return false;
}

bool settings_read(settings *s, const char *path, report *log) {
    if (platform_path_info(path, true).type == PATH_MISSING)
        return true;
    size_t size;
    char *text = platform_read_file(s->memory, path, MAX_SETTINGS_BYTES, &size, log);
    text = text ? utf8_from_file(s->memory, text, &size, path, log) : NULL;
    if (!text) {
        s->keeps_file = true;
        return false;
    }
    reader r = {.into = s, .problems = {.memory = s->memory}, .where = {path, 0}};
    read_lines(&r, text, size);
    mem_free(s->memory, text);

    bool good = true;
    s->keeps_file = r.version > SETTINGS_VERSION || r.problems.out_of_memory;
    if (r.problems.out_of_memory)
        good = report_no_memory(log);
    else if (r.version > SETTINGS_VERSION)
        good = report_error(log, r.where,
                            "a newer Pogo wrote these settings. They are left as they are, so changes "
                            "last only until you quit. Update Pogo, or move the file away.");
    else if (r.problems.errors > 0)
        good = mend(s, &r, path, log);
    report_clear(&r.problems);
    return good;
}

static void put(byte_writer *out, const char *text) {
    write_raw(out, text, strlen(text));
}

static void put_number(byte_writer *out, const char *name, int32_t n) {
    char line[64];
    snprintf(line, sizeof line, "%s = %d\n", name, (int)n);
    put(out, line);
}

static void put_options(byte_writer *out, const settings *s) {
    for (option i = 0; i < OPTION_COUNT; i++) {
        const option_def *def = &option_defs[i];
        if (!def->words[0]) {
            put_number(out, def->name, s->of[i]);
            continue;
        }
        put(out, def->name);
        put(out, " = ");
        put(out, def->words[s->of[i]]);
        put(out, "\n");
    }
}

static void put_bindings(byte_writer *out, const binding_table *table) {
    for (control i = 0; i < CONTROL_COUNT; i++) {
        put(out, CONTROL_PREFIX);
        put(out, control_names[i]);
        put(out, " =");
        for (int32_t k = 0; k < bindings_count(table, i); k++) {
            char word[BINDING_TEXT_SIZE];
            put(out, " ");
            put(out, binding_format(table->of[i][k], word));
        }
        put(out, "\n");
    }
}

static void put_mods(byte_writer *out, const settings *s) {
    for (size_t i = 0; i < s->mod_count; i++) {
        if (strpbrk(s->mods[i].name, "\r\n")) /* no line can hold it, so it is found anew at each start */
            continue;
        put(out, s->mods[i].on ? "mod = on " : "mod = off ");
        put(out, s->mods[i].name);
        put(out, "\n");
    }
}

bool settings_write(const settings *s, const char *path, report *log) {
    if (s->keeps_file)
        return true;
    byte_writer out = {.memory = s->memory};
    put(&out, "# Pogo's settings. Edit them while the game is closed.\n");
    put_number(&out, "version", SETTINGS_VERSION);
    put(&out, "\n");
    put_options(&out, s);
    put(&out, "\n# A key is named for its place on a US keyboard.\n");
    put_bindings(&out, &s->bindings);
    put(&out, "\n# What is in the mods folder. A later mod wins.\n");
    put_mods(&out, s);
    bool written = out.failed ? report_no_memory(log) : platform_write_file(path, out.bytes, out.size, log);
    writer_free(&out);
    return written;
}
