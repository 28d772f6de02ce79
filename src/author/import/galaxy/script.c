/* A mod's patch script, in the language of CKPatch. */
#include "author/import/galaxy/galaxy.h"
#include "base/nearest.h"
#include "base/utf8.h"
#include "files/path.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SCRIPT_FILES = 256, DOS_END_OF_FILE = 0x1A, OBJECT_FILE_HEADER = 122 };

typedef struct {
    arena *pool;
    const char *at; /* in the script, whose lines end in "\n" */
    origin where;
    int command_line;
    bool at_line_start;
    char *word;      /* the last that was read, with room for the whole script */
    size_t length;   /* of `word`, which may hold a 0 */
    uint8_t *values; /* with as much room */
    script_files files;
    int32_t files_read;
    galaxy_program *program;
    script_settings *settings;
    bool applies, has_ended; /* whether the present %version is ours; after %end */
    bool has_ours, has_others;
    report *log;
} script_reader;

/* ---- Words ---- */

/* Brackets mark the values to change in the patches that modders pass round. */
static bool is_gap(char c) {
    return c && strchr(" \t\f\n,[]{}", c);
}

static void advance(script_reader *s) {
    s->where.line += *s->at == '\n';
    s->at_line_start = *s->at == '\n' || (s->at_line_start && strchr(" \t\f", *s->at));
    s->at++;
}

static void skip_comment(script_reader *s) {
    if (*s->at == '#')
        s->at += strcspn(s->at, "\n");
}

static bool at_command_end(const script_reader *s) {
    return !*s->at || (*s->at == '%' && s->at_line_start);
}

/* Whether the command has more to it. */
static bool find_argument(script_reader *s) {
    for (skip_comment(s); is_gap(*s->at); skip_comment(s))
        advance(s);
    return !at_command_end(s);
}

static void take_character(script_reader *s, bool with_escapes) {
    static const char letters[] = "nrtba0#%\"'\\", meanings[] = "\n\r\t\b\a\0#%\"'\\";
    const char *escape = with_escapes && *s->at == '\\' && s->at[1] ? strchr(letters, s->at[1]) : NULL;
    if (escape)
        advance(s);
    s->word[s->length++] = *(escape ? &meanings[escape - letters] : s->at);
    s->word[s->length] = '\0';
    advance(s);
}

/* Reads a bare word or one in quotes. */
static bool read_token(script_reader *s, bool with_escapes) {
    s->word[s->length = 0] = '\0';
    if (*s->at != '"') {
        while (*s->at && !is_gap(*s->at) && !strchr("#\"", *s->at))
            take_character(s, false);
        return true;
    }
    origin start = s->where;
    for (advance(s); *s->at && *s->at != '"';)
        take_character(s, with_escapes);
    if (!*s->at)
        return report_error(s->log, start, "this string has no closing quote. Add one.");
    advance(s);
    return true;
}

static origin command_origin(const script_reader *s) {
    return (origin){s->where.file, s->command_line};
}

static bool read_argument(script_reader *s, const char *what) {
    return find_argument(s) ? read_token(s, false)
                            : report_error(s->log, command_origin(s), "this command lacks %s. Add it.", what);
}

static bool word_is(const script_reader *s, const char *words) {
    return vfs_word_in(words, s->word, s->length);
}

/* The last word, made fit for a message. */
static const char *shown_word(script_reader *s) {
    for (size_t i = 0; i < s->length; i++)
        if (s->word[i] < ' ' || s->word[i] > '~')
            s->word[i] = '?';
    return s->word;
}

/* `*size` is the bytes that its suffix asks for. */
static bool parse_number(script_reader *s, long long *number, size_t *size) {
    const char *digits = s->word + (*s->word == '-');
    bool is_hex = *digits == '$' || (digits[0] == '0' && tolower((unsigned char)digits[1]) == 'x');
    digits += !is_hex ? 0 : *digits == '$' ? 1 : 2;
    char *suffix;
    *number = strtoll(digits, &suffix, is_hex ? 16 : 10);
    *size = vfs_word_in("w rw", suffix, strlen(suffix)) ? 2 : vfs_word_in("l rl", suffix, strlen(suffix)) ? 4 : 1;
    if (!isxdigit((unsigned char)*digits) || suffix == digits || (*size == 1 && *suffix) || *number > UINT32_MAX)
        return report_error(s->log, s->where, "\"%.40s\" is not a number. Write one as 12, $0C or $000CW.",
                            shown_word(s));
    *number *= *s->word == '-' ? -1 : 1;
    return true;
}

static bool read_unsigned(script_reader *s, const char *what, size_t *number) {
    long long parsed;
    if (!read_argument(s, what) || !parse_number(s, &parsed, &(size_t){0}))
        return false;
    *number = (size_t)parsed;
    return parsed >= 0 || report_error(s->log, s->where, "%s cannot be below 0. Remove the minus.", what);
}

static bool read_file(script_reader *s, galaxy_file *file) {
    if (++s->files_read > MAX_SCRIPT_FILES)
        return report_error(s->log, s->where, "the script names more than the limit of %d files. Join some.",
                            MAX_SCRIPT_FILES);
    return read_argument(s, "a file's name") &&
           s->files.read(s->files.context, utf8_is_valid(s->word) ? s->word : shown_word(s), s->where, file);
}

/* ---- Commands ---- */

typedef struct command {
    const char *name;
    bool (*run)(script_reader *s, const struct command *c);
    size_t target, size, skip; /* an address, or which of several things */
    bool in_any_version;
} command;

/* What lies past the image is listed later, like all else that is never read. */
static bool write_bytes(script_reader *s, size_t address, const uint8_t *bytes, size_t size) {
    galaxy_program *program = s->program;
    program->patches[program->patch_count++] = (program_patch){s->command_line, (uint32_t)address, (uint32_t)size};
    for (size_t i = 0; i < size && address < IMAGE_SIZE && i < IMAGE_SIZE - address; i++) {
        program->image[address + i] = bytes[i];
        program->lines[address + i] = s->command_line;
    }
    return true;
}

static bool read_value(script_reader *s, size_t *count) {
    bool is_string = *s->at == '"';
    long long number;
    size_t size;
    if (!read_token(s, true))
        return false;
    if (is_string) {
        memcpy(s->values + *count, s->word, s->length);
        *count += s->length;
        return true;
    }
    if (!parse_number(s, &number, &size))
        return false;
    if (llabs(number) >> 8 * size)
        return report_error(s->log, s->where, "%s is too large for its size. Put W after 16 bits, and L after 32.",
                            s->word);
    for (size_t i = 0; i < size; i++)
        s->values[(*count)++] = (uint8_t)((unsigned long long)number >> 8 * i);
    return true;
}

static bool run_patch(script_reader *s, const command *c) {
    (void)c;
    size_t address = 0, count = 0;
    bool ok = read_unsigned(s, "an address", &address);
    while (ok && find_argument(s))
        ok = read_value(s, &count);
    return ok && write_bytes(s, address, s->values, count);
}

static bool write_part(script_reader *s, size_t address, const galaxy_file *file, size_t skip, size_t most) {
    if (skip > file->size)
        return report_error(s->log, command_origin(s),
                            "%s has only %zu bytes, so %zu cannot be skipped. Copy it again.", file->name, file->size,
                            skip);
    return write_bytes(s, address, file->bytes + skip, file->size - skip < most ? file->size - skip : most);
}

static bool run_patch_file(script_reader *s, const command *c) {
    (void)c;
    size_t address = 0, skip = 0, length = SIZE_MAX;
    galaxy_file file = {0};
    return read_unsigned(s, "an address", &address) && read_file(s, &file) &&
           (!find_argument(s) || read_unsigned(s, "the start", &skip)) &&
           (!find_argument(s) || read_unsigned(s, "the length", &length)) &&
           write_part(s, address, &file, skip, length);
}

static bool run_table(script_reader *s, const command *c) {
    galaxy_file file = {0};
    return read_file(s, &file) && write_part(s, c->target, &file, c->skip, c->size);
}

static bool run_data(script_reader *s, const command *c) {
    return read_file(s, &s->settings->data[c->target]);
}

enum { TEXT_NAME, TEXT_ENTRY, TEXT_HINT };

static bool run_text(script_reader *s, const command *c) {
    size_t number;
    if (!read_unsigned(s, "a level's number", &number))
        return false;
    s->word[s->length = 0] = '\0';
    for (skip_comment(s); !at_command_end(s); skip_comment(s))
        take_character(s, true);
    if (number >= LEVEL_COUNT || (c->target == TEXT_HINT && number != 5 && number != 7)) {
        report_warning(s->log, command_origin(s), "level %zu has no such text, so this is left out.", number);
        return true;
    }
    const char **lists[] = {s->settings->level_names, s->settings->level_entries, s->settings->hints};
    lists[c->target][number] = arena_copy_text(s->pool, s->word);
    return lists[c->target][number] || report_no_memory(s->log);
}

static bool run_episode(script_reader *s, const command *c) {
    (void)c;
    return read_argument(s, "an episode") &&
           (word_is(s, "ck4") ||
            report_error(s->log, s->where, "this script is for \"%.8s\". Pogo imports only mods of Keen 4, \"ck4\".",
                         shown_word(s)));
}

static bool run_version(script_reader *s, const command *c) {
    (void)c;
    if (!read_argument(s, "a version"))
        return false;
    s->applies = word_is(s, "1.4 all");
    s->has_ours |= word_is(s, "1.4");
    s->has_others |= !s->applies;
    return true;
}

static bool run_end(script_reader *s, const command *c) {
    (void)c;
    s->has_ended = true;
    return true;
}

static bool run_abort(script_reader *s, const command *c) {
    (void)c;
    return report_error(s->log, s->where,
                        "the script refuses to run on Keen 4 v1.4, the only version that Pogo imports.");
}

static bool skip_arguments(script_reader *s, const command *c) {
    (void)c;
    for (skip_comment(s); !at_command_end(s); skip_comment(s))
        advance(s);
    return true;
}

static const command commands[] = {
    {"%ext", run_episode, .in_any_version = true},
    {"%version", run_version, .in_any_version = true},
    {"%end", run_end, .in_any_version = true},
    {"%abort", run_abort},
    {"%dump", skip_arguments},
    {"%patch", run_patch},
    {"%patchfile", run_patch_file},
    {"%gamemaps", run_data, DATA_MAPS},
    {"%egagraph", run_data, DATA_GRAPHICS},
    {"%audio", run_data, DATA_AUDIO},
    {"%maphead", run_table, MAP_HEAD, MAP_HEAD_SIZE},
    {"%ckmhead.obj", run_table, MAP_HEAD, MAP_HEAD_SIZE, OBJECT_FILE_HEADER},
    {"%wholemaphead", run_table, MAP_HEAD, MAP_HEAD_SIZE + TILE_INFO_SIZE},
    {"%tileinfo", run_table, TILE_INFO, TILE_INFO_SIZE},
    {"%egahead", run_table, GRAPHICS_HEAD, GRAPHICS_HEAD_SIZE},
    {"%egadict", run_table, GRAPHICS_DICTIONARY, DICTIONARY_SIZE},
    {"%audiohed", run_table, AUDIO_HEAD, AUDIO_HEAD_SIZE},
    {"%audiodct", run_table, AUDIO_DICTIONARY, DICTIONARY_SIZE},
    {"%level.name", run_text, TEXT_NAME},
    {"%level.entry", run_text, TEXT_ENTRY},
    {"%level.hint", run_text, TEXT_HINT},
};

static bool run_command(script_reader *s) {
    bool is_command = at_command_end(s);
    s->command_line = s->where.line;
    if (!read_token(s, false))
        return false;
    if (!is_command) {
        report_warning(s->log, s->where, "\"%.40s\" belongs to no command, so it is left out.", shown_word(s));
        return skip_arguments(s, NULL);
    }
    nearest guess = nearest_to(shown_word(s));
    for (const command *c = commands; c < commands + sizeof commands / sizeof *commands; c++) {
        if (word_is(s, c->name))
            return (s->applies || c->in_any_version ? c->run : skip_arguments)(s, c);
        nearest_offer(&guess, c->name);
    }
    if (s->applies)
        report_warning(s->log, s->where, "Pogo does not know the command %.40s, so it is left out.%s", s->word,
                       nearest_hint(&guess));
    return skip_arguments(s, NULL);
}

/* ---- The whole script ---- */

/* Its strings are DOS's bytes, unless a byte order mark says that an editor has saved it as something else. */
static char *text_of(arena *pool, const galaxy_file *script, report *log) {
    size_t size = script->size;
    char *text = mem_alloc(pool->memory, size + 1, 1), *kept = NULL;
    if (!text) {
        report_no_memory(log);
        return NULL;
    }
    memcpy(text, script->bytes, size);
    if (strncmp(text, "\xFF\xFE", 2) == 0 || strncmp(text, "\xFE\xFF", 2) == 0)
        text = utf8_from_file(pool->memory, text, &size, script->name, log);
    if (text && !(kept = arena_alloc(pool, size + 1, 1)))
        report_no_memory(log);
    size_t start = kept && strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    for (size_t from = start, to = 0; kept && from < size && text[from] != DOS_END_OF_FILE; from++)
        if (text[from] != '\r' || text[from + 1] != '\n')
            kept[to++] = (char)(text[from] == '\r' ? '\n' : text[from] ? text[from] : ' ');
    mem_free(pool->memory, text);
    return kept;
}

bool script_apply(arena *pool, const galaxy_file *script, script_files files, galaxy_program *program,
                  script_settings *settings, report *log) {
    if (script->size > MAX_SCRIPT_BYTES)
        return report_error(log, (origin){script->name, 0}, "the script is past the limit of %d MiB. Shorten it.",
                            MAX_SCRIPT_BYTES >> 20);
    script_reader s = {pool,           text_of(pool, script, log), {script->name, 1},    .at_line_start = true,
                       .files = files, .program = program,         .settings = settings, .applies = true,
                       .log = log};
    if (!s.at)
        return false;
    size_t length = strlen(s.at), most_commands = 0;
    for (size_t i = 0; i < length; i++)
        most_commands += s.at[i] == '%';
    s.word = arena_alloc(pool, length + 1, 1);
    s.values = arena_alloc(pool, length + 1, 2); /* "0L" is four bytes */
    program->script = script->name;
    program->patches = arena_alloc(pool, most_commands + 1, sizeof *program->patches);
    if (!s.word || !s.values || !program->patches)
        return report_no_memory(log);
    while (!s.has_ended && (find_argument(&s) || *s.at))
        if (!run_command(&s))
            return false;
    return s.has_ours || !s.has_others || program->patch_count > 0 ||
           report_error(log, (origin){script->name, 0},
                        "the script is for another version than Keen 4 v1.4, the only one that Pogo imports.");
}
