/* Finds the game's files in the user's folder or zip, whatever their letter case, and only reads them. */
#include "files/source.h"
#include "author/import/importer.h"
#include "base/platform.h"
#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_DATA_BYTES = 16 << 20, MAX_BYTES_READ = 64 << 20, MAX_BATCH_FILES = 16, MAX_BATCH_BYTES = 4096 };

typedef struct {
    importer *im;
    vfs_source source; /* its `top` is the folder of the game's files */
    vfs_entries entries;
    const vfs_entry *script;
    uint64_t bytes_read;
} game_source;

/* ---- Files ---- */

/* With its slash. */
static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

static const char *display_name(const game_source *s, const char *path) {
    const char *name = s->source.name, *slash = name[strlen(name) - 1] == '/' ? "" : "/";
    return report_if_null(s->im->log, arena_format(&s->im->pool, "%s%s%s", name, slash, path));
}

static int compare_entries(const void *left, const void *right) {
    const vfs_entry *a = left, *b = right;
    int order = strcmp(a->key, b->key);
    return order ? order : strcmp(a->file.path, b->file.path);
}

static int compare_key(const void *key, const void *entry) {
    return strcmp(key, ((const vfs_entry *)entry)->key);
}

/* `from` is a file, or a folder with its slash. */
static const vfs_entry *find_entry(const game_source *s, const char *from, const char *name) {
    char path[VFS_PATH_SIZE], key[VFS_KEY_SIZE];
    if (!s->entries.items || !vfs_resolve(from, name, path, sizeof path))
        return NULL;
    vfs_path_key(path, key);
    return bsearch(key, s->entries.items, s->entries.count, sizeof *s->entries.items, compare_key);
}

static const vfs_entry *twin_of(const game_source *s, const vfs_entry *entry) {
    if (entry > s->entries.items && strcmp(entry[-1].key, entry->key) == 0)
        return entry - 1;
    return entry + 1 < s->entries.items + s->entries.count && strcmp(entry[1].key, entry->key) == 0 ? entry + 1 : NULL;
}

static bool read_entry(game_source *s, const vfs_entry *entry, galaxy_file *file) {
    report *log = s->im->log;
    origin where = {display_name(s, entry->file.path), 0};
    if (!where.file)
        return false;
    if (twin_of(s, entry))
        return report_error(log, where,
                            "\"%s\" has the same name but for letter case. Keep the one that you play with.",
                            twin_of(s, entry)->file.path);
    if (entry->flaw)
        return report_error(log, where, "%s", entry->flaw);
    s->bytes_read += entry->size;
    if (entry->size > MAX_DATA_BYTES || s->bytes_read > MAX_BYTES_READ)
        return report_error(log, where,
                            "this passes the limit of %d MiB a file and %d in all, which no Keen game nears.",
                            MAX_DATA_BYTES >> 20, MAX_BYTES_READ >> 20);
    size_t size = (size_t)entry->size;
    char *bytes = s->source.zip ? zip_reader_read(s->source.zip, entry->member, where.file, log)
                                : platform_read_file(s->im->pool.memory, entry->place, MAX_DATA_BYTES, &size, log);
    if (!bytes)
        return false;
    *file = (galaxy_file){where.file, arena_copy(&s->im->pool, bytes, size + 1, 1), size};
    mem_free(s->im->pool.memory, bytes);
    return file->bytes || report_no_memory(log);
}

static bool list_entries(game_source *s) {
    const char *name = s->source.name;
    report *log = s->im->log;
    path_type type = platform_path_info(name, true).type;
    if (type != PATH_FOLDER && type != PATH_FILE)
        return report_error(log, (origin){name, 0}, "there is no such folder or zip. Name the one that holds Keen 4.");
    if (type == PATH_FILE && vfs_has_type(name, "exe ck4 pat bat"))
        return report_error(log, (origin){name, 0}, "this is one of the game's files. Name the folder that holds it.");
    if (type == PATH_FILE) {
        size_t size;
        char *bytes = platform_read_file(s->im->pool.memory, name, MAX_FILE_BYTES, &size, log);
        if (!bytes || !(s->source.zip = zip_reader_open(s->im->pool.memory, bytes, size, name, log)))
            return false;
    }
    if (!vfs_scan(&s->im->pool, &s->source, &s->entries, log))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < s->entries.count; i++) {
        vfs_entry entry = s->entries.items[i];
        char key[VFS_KEY_SIZE];
        if (strlen(entry.file.path) >= VFS_PATH_SIZE)
            continue;
        vfs_path_key(entry.file.path, key);
        if (!(entry.key = arena_copy_text(&s->im->pool, key)))
            return report_no_memory(log);
        s->entries.items[kept++] = entry;
    }
    s->entries.count = kept;
    if (kept > 0)
        qsort(s->entries.items, kept, sizeof *s->entries.items, compare_entries);
    return true;
}

/* ---- Which files are the game ---- */

static bool refuse_source(const game_source *s) {
    for (const vfs_entry *entry = s->entries.items; entry < s->entries.items + s->entries.count; entry++)
        if (vfs_has_type(entry->key, "ck1 ck2 ck3 ck5 ck6"))
            return report_error(s->im->log, (origin){display_name(s, entry->file.path), 0},
                                "this is a file of Keen %c. Pogo imports only Keen 4 and its mods.",
                                vfs_extension(entry->key)[2]);
    return report_error(
        s->im->log, (origin){s->source.name, 0},
        "this holds none of Keen 4's files, such as KEEN4E.EXE and GAMEMAPS.CK4. Name the folder or zip "
        "that does, after running its installer if it has one.");
}

static bool is_program(const vfs_entry *entry) {
    const char *name = entry->key + folder_length(entry->key);
    return vfs_has_type(name, "exe") && strncmp(name, "keen4", 5) == 0;
}

/* The game is in the folder nearest the top that has its program, or with no such folder its data. */
static bool find_top(game_source *s) {
    const vfs_entry *best = NULL, *rival = NULL;
    size_t best_rank = SIZE_MAX;
    for (const vfs_entry *entry = s->entries.items; entry < s->entries.items + s->entries.count; entry++) {
        if (!is_program(entry) && !vfs_has_type(entry->key, "ck4"))
            continue;
        size_t rank = is_program(entry) ? 0 : VFS_PATH_SIZE;
        for (const char *at = entry->key; *at; at++)
            rank += *at == '/';
        if (rank < best_rank)
            best = entry, best_rank = rank, rival = NULL;
        else if (best && rank == best_rank && strncmp(entry->key, best->key, folder_length(best->key)) != 0)
            rival = entry;
    }
    if (!best)
        return refuse_source(s);
    if (rival)
        return report_error(s->im->log, (origin){s->source.name, 0},
                            "it holds more than one game: see \"%s\" and \"%s\". Name the folder of one.",
                            best->file.path, rival->file.path);
    s->source.top = arena_copy_span(&s->im->pool, best->file.path, folder_length(best->file.path));
    return s->source.top || report_no_memory(s->im->log);
}

static bool is_at_top(const game_source *s, const vfs_entry *entry) {
    size_t length = strlen(s->source.top);
    return folder_length(entry->file.path) == length && strncmp(entry->file.path, s->source.top, length) == 0;
}

static bool read_named(game_source *s, const char *name, galaxy_file *file) {
    const vfs_entry *entry = find_entry(s, s->source.top, name);
    if (entry)
        return read_entry(s, entry, file);
    return report_error(
        s->im->log, (origin){s->source.name, 0},
        "%s%s is missing. Copy it there from Keen 4 v1.4: a mod needs the files that it does not replace.",
        s->source.top, name);
}

/* It may have been renamed, and then is the one that starts with "KEEN4", or else the largest. */
static bool open_program(game_source *s) {
    const vfs_entry *best = NULL;
    for (const vfs_entry *entry = s->entries.items; entry < s->entries.items + s->entries.count; entry++) {
        bool is_likely = is_program(entry) || (vfs_has_type(entry->key, "exe") && entry->size > IMAGE_SIZE / 3);
        if (is_likely && is_at_top(s, entry) &&
            (!best || (is_program(entry) == is_program(best) ? entry->size > best->size : is_program(entry))))
            best = entry;
    }
    galaxy_file file = {0};
    bool is_renamed = best && !find_entry(s, s->source.top, "KEEN4E.EXE");
    return (is_renamed ? read_entry(s, best, &file) : read_named(s, "KEEN4E.EXE", &file)) &&
           program_open(&s->im->pool, &file, &s->im->program, s->im->log);
}

/* ---- The patch script ---- */

typedef struct {
    const vfs_entry *first, *second;
} script_choice;

static void offer_script(script_choice *choice, const vfs_entry *entry) {
    if (entry && entry != choice->first)
        *(choice->first ? &choice->second : &choice->first) = entry;
}

typedef struct {
    script_choice found;
    const char *missing, *batch; /* a script that is not there, and the file that runs it */
} batch_scripts;

/* A script is a word that ends in ".pat", or the first after the patcher's name that is no flag. */
static bool read_batch(game_source *s, const vfs_entry *batch, batch_scripts *scripts) {
    galaxy_file file = {0};
    if (!read_entry(s, batch, &file))
        return false;
    bool is_remark = false, follows_patcher = false;
    for (const char *at = (const char *)file.bytes; *at; at += *at != '\0') {
        size_t length = strcspn(at, " \t\r\n\"\x1A");
        const char *word = arena_copy_span(&s->im->pool, at, length);
        if (!word)
            return report_no_memory(s->im->log);
        is_remark |= vfs_word_in("rem @rem echo @echo", at, length) || *at == ':';
        if (!is_remark && (vfs_has_type(word, "pat") || (follows_patcher && !strchr("-/%", *word))) &&
            utf8_is_valid(word)) {
            const vfs_entry *script = find_entry(s, s->source.top, word);
            offer_script(&scripts->found, script);
            if (!script)
                *scripts = (batch_scripts){scripts->found, word, file.name};
            follows_patcher = false;
        }
        follows_patcher |= vfs_word_in("ck4patch ck4patch.exe @ck4patch @ck4patch.exe", at, length);
        at += length;
        if (*at == '\n' || *at == '\r')
            is_remark = follows_patcher = false;
    }
    return true;
}

static bool find_asked_script(game_source *s, const char *asked) {
    s->script = find_entry(s, s->source.top, asked);
    s->script = s->script ? s->script : find_entry(s, "", asked);
    return s->script || report_error(s->im->log, (origin){s->source.name, 0},
                                     "it holds no \"%s\". Give the script's path within it.", asked);
}

/* The one that a batch file runs, else the only one beside the program. */
static bool find_script(game_source *s) {
    report *log = s->im->log;
    batch_scripts run = {0};
    script_choice beside = {0}, elsewhere = {0};
    int32_t batches = 0;
    for (const vfs_entry *entry = s->entries.items; entry < s->entries.items + s->entries.count; entry++) {
        if (vfs_has_type(entry->key, "pat"))
            offer_script(is_at_top(s, entry) ? &beside : &elsewhere, entry);
        if (is_at_top(s, entry) && vfs_has_type(entry->key, "bat") && entry->size <= MAX_BATCH_BYTES && !entry->flaw &&
            !twin_of(s, entry) && batches++ < MAX_BATCH_FILES && !read_batch(s, entry, &run))
            return false;
    }
    script_choice choice = run.found.first ? run.found : beside;
    s->script = choice.first;
    if (!choice.first && run.missing)
        return report_error(log, (origin){run.batch, 0}, "it runs \"%.80s\", which is missing. Copy it from the mod.",
                            run.missing);
    if (!choice.first && elsewhere.first)
        report_warning(
            log, (origin){display_name(s, elsewhere.first->file.path), 0},
            "this script is not applied, as no batch file runs it. To import its mod, name it with --patch.");
    return !choice.second ||
           report_error(log, (origin){s->source.name, 0},
                        "it has more than one patch script: \"%s\" and \"%s\". Choose one with --patch.",
                        choice.first->file.path, choice.second->file.path);
}

/* DOS cuts the ending of a name to three letters, and the rest to eight. */
static bool read_for_script(void *context, const char *name, origin where, galaxy_file *file) {
    game_source *s = context;
    char path[VFS_PATH_SIZE], forms[2][VFS_PATH_SIZE];
    snprintf(path, sizeof path, "%s", name);
    vfs_tidy_path(path);
    int folder = (int)folder_length(path), stem = (int)strcspn(path + folder, ".");
    snprintf(forms[0], sizeof forms[0], "%.*s%.4s", folder + stem, path, path + folder + stem);
    snprintf(forms[1], sizeof forms[1], "%.*s%.4s", folder + min_of(stem, 8), path, path + folder + stem);
    const char *names[] = {path, forms[0], forms[1]}, *folders[] = {s->script->file.path, s->source.top};
    for (size_t i = 0; i < COUNT_OF(names) * COUNT_OF(folders); i++) {
        const vfs_entry *entry = find_entry(s, folders[i / COUNT_OF(names)], names[i % COUNT_OF(names)]);
        if (entry)
            return read_entry(s, entry, file);
    }
    return report_error(s->im->log, where, "\"%.80s\" is missing. Put it beside the script.", name);
}

static bool apply_script(game_source *s) {
    galaxy_file script = {0};
    return !s->script ||
           (read_entry(s, s->script, &script) && script_apply(&s->im->pool, &script, (script_files){read_for_script, s},
                                                              &s->im->program, &s->im->settings, s->im->log));
}

bool import_open_source(importer *im, const import_request *request) {
    static const char *const usual[DATA_COUNT] = {"GAMEMAPS.CK4", "EGAGRAPH.CK4", "AUDIO.CK4"};
    game_source s = {im, {request->source, request->source}};
    bool ok = list_entries(&s) && find_top(&s) && open_program(&s) &&
              (request->script ? find_asked_script(&s, request->script) : find_script(&s)) && apply_script(&s);
    for (size_t i = 0; ok && i < DATA_COUNT; i++)
        ok = im->settings.data[i].name || read_named(&s, usual[i], &im->settings.data[i]);
    zip_reader_close(s.source.zip);
    mem_free(im->pool.memory, s.entries.items);
    return ok;
}
