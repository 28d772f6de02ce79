/* starter.c: names the new mod or game, and writes its files. */
#include "author/new/parts.h"
#include "author/new/refresh.h"
#include "base/hash.h"
#include "base/platform.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { MOST_NAMES = 1000 };

typedef struct {
    const allocator *memory;
    arena pool;
    const char *folder;
    char *name;
    char title[TITLE_SIZE];
    char id[STARTER_NAME_SIZE]; /* "" for a mod */
    embedded_file *files;       /* of the template */
    size_t file_count, file_capacity;
    report *log;
} starter;

/* ---- The template ---- */

/* The first file of a path is the one that counts. */
static bool add_file(starter *s, embedded_file file) {
    for (size_t i = 0; i < s->file_count; i++)
        if (strcmp(s->files[i].path, file.path) == 0)
            return true;
    if (!file.bytes || !MEM_RESERVE(s->memory, s->files, s->file_capacity, s->file_count + 1))
        return report_no_memory(s->log);
    s->files[s->file_count++] = file;
    return true;
}

static bool add_files(starter *s, const embedded_file *list) {
    while (list->path && add_file(s, *list))
        list++;
    return !list->path;
}

static bool is_text(const char *path) {
    return has_type(path, "lua md txt " TILED_TYPES);
}

static bool read_template(starter *s, const vfs *files) {
    vfs_listing own;
    if (!vfs_list(files, &s->pool, TEMPLATE_FOLDER, NULL, &own, s->log))
        return false;
    for (size_t i = 0; i < own.count; i++) {
        embedded_file file = {own.files[i]->path + sizeof TEMPLATE_FOLDER};
        char *bytes =
            (is_text(file.path) ? vfs_read_text : vfs_read)(files, own.files[i], MAX_FILE_BYTES, &file.size, s->log);
        if (!bytes)
            return false;
        file.bytes = arena_copy(&s->pool, bytes, file.size + 1, 1);
        mem_free(vfs_memory(files), bytes);
        if (!add_file(s, file))
            return false;
    }
    return (own.count > 0 || add_files(s, starter_plain)) && add_files(s, starter_always);
}

/* From the template's own subfolders, the game is two up; in the mod, that is stock/. */
static const char *point_at_stock(starter *s, const char *text) {
    byte_writer out = {.memory = s->memory};
    tiled_write_with_paths_moved(&out, text, "../../", "../" STOCK_FOLDER "/");
    return writer_take_text(&out, &s->pool);
}

static const char *replace(starter *s, const char *text, const char *from, const char *to) {
    byte_writer out = {.memory = s->memory};
    if (!text)
        return NULL;
    write_replaced(&out, text, from, to);
    return writer_take_text(&out, &s->pool);
}

/* NULL if memory ran out, or `text` is NULL. */
static const char *fill_in(starter *s, const char *text) {
    text = *s->id ? replace(s, text, "GAME_ID", s->id) : text;
    return replace(s, replace(s, text, "MOD_NAME", s->name), "MOD_TITLE", s->title);
}

/* ---- Names ---- */

/* Whether the mod would replace a file or level of the game, or might define one of its kinds again. */
static bool is_taken(starter *s, const content *game) {
    const definitions *defs = content_definitions(game);
    bool taken = content_find_level(game, s->name) != NULL;
    for (size_t i = 0; i < s->file_count; i++) {
        const char *path = strstr(s->files[i].path, "MOD_NAME") ? fill_in(s, s->files[i].path) : NULL;
        taken |= path && vfs_lookup(content_files(game), path);
    }
    size_t length = strlen(s->name);
    for (const kind_def *kind = defs->kinds; kind < defs->kinds + defs->kind_count; kind++)
        taken |= strncmp(kind->name, s->name, length) == 0 && (!kind->name[length] || kind->name[length] == '_');
    return taken;
}

/* `game` is NULL for a whole game, whose names are all free. */
static bool choose_name(starter *s, const content *game) {
    char stem[STARTER_NAME_SIZE];
    char *whole = platform_absolute_path(s->memory, s->folder);
    if (!whole)
        return report_no_memory(s->log);
    const char *last = strrchr(whole, '/') ? strrchr(whole, '/') + 1 : whole;
    make_stem(last, stem);
    make_title(last, s->title);
    mem_free(s->memory, whole);
    snprintf(s->name, STARTER_NAME_SIZE, "%s", stem);
    for (int number = 2; game && number < MOST_NAMES && is_taken(s, game); number++)
        snprintf(s->name, STARTER_NAME_SIZE, "%.*s_%d", STARTER_NAME_SIZE - 16, stem, number);
    return true;
}

/* ---- Writing ---- */

/* A folder that is new to Git, or that a desktop has looked into, is as good as empty. */
static bool is_harmless(void *context, const char *name) {
    (void)context;
    for (const embedded_file *file = starter_always; file->path; file++)
        if (strcmp(file->path, name) == 0)
            return false;
    return vfs_is_litter(name, strlen(name));
}

static bool check_folder(const char *folder, report *log) {
    if (!*folder)
        return report_error(log, NOWHERE, "the new folder has no name. Give it one.");
    if (platform_path_info(folder, false).type == PATH_MISSING || platform_list_folder(folder, is_harmless, NULL) == 0)
        return true;
    return report_error(log, (origin){folder, 0},
                        "this exists already, and nothing was written. Name a folder that is new or empty.");
}

static bool write_file(const starter *s, const char *prefix, const char *path, const void *bytes, size_t size) {
    char whole[PLATFORM_PATH_SIZE];
    if (snprintf(whole, sizeof whole, "%s/%s%s", s->folder, prefix, path) >= (int)sizeof whole)
        return report_error(s->log, (origin){s->folder, 0}, "the path is too long. Choose a shorter one.");
    char *slash = strrchr(whole, '/');
    *slash = '\0';
    bool has_folder = platform_make_folder(whole, s->log);
    *slash = '/';
    return has_folder && platform_write_new_file(whole, bytes, size, s->log);
}

static bool write_template(starter *s) {
    for (const embedded_file *file = s->files; file < s->files + s->file_count; file++) {
        const char *path = fill_in(s, file->path);
        const char *bytes = has_type(file->path, TILED_TYPES) ? point_at_stock(s, file->bytes) : file->bytes;
        bytes = is_text(file->path) ? fill_in(s, bytes) : bytes;
        if (!path || !bytes)
            return report_no_memory(s->log);
        if (!write_file(s, "", path, bytes, is_text(file->path) ? strlen(bytes) : file->size))
            return false;
    }
    return true;
}

/* ---- What Tiled needs of the game: its tilesets and templates, and all that they and its maps refer to ---- */

typedef struct {
    const starter *s;
    const vfs *files;
    const vfs_file *from; /* whose references are being followed */
    bool ok;
} copying;

static bool lies_in(const vfs_file *file, const char *folder) {
    return vfs_word_in(folder, file->path, strcspn(file->path, "/"));
}

/* Many files may refer to one, which is copied once. */
static void copy_file(copying *job, const vfs_file *file) {
    char path[PLATFORM_PATH_SIZE];
    int length = snprintf(path, sizeof path, "%s/" STOCK_FOLDER "/%s", job->s->folder, file->path);
    if (!job->ok || lies_in(file, TEMPLATE_FOLDER) ||
        (length < (int)sizeof path && platform_path_info(path, false).type != PATH_MISSING))
        return;
    size_t size = 0;
    char *bytes = vfs_read(job->files, file, MAX_FILE_BYTES, &size, job->s->log);
    job->ok = bytes && write_file(job->s, STOCK_FOLDER "/", file->path, bytes, size);
    mem_free(vfs_memory(job->files), bytes);
}

static void copy_reference(void *context, const char *reference) {
    copying *job = context;
    char path[VFS_PATH_SIZE];
    const vfs_file *file =
        vfs_resolve(job->from->path, reference, path, sizeof path) ? vfs_lookup(job->files, path) : NULL;
    if (file && has_type(file->path, "png jpg jpeg bmp gif json"))
        copy_file(job, file);
}

static bool write_copies(starter *s, const vfs *files) {
    vfs_listing all;
    copying job = {s, files, .ok = vfs_list(files, &s->pool, "", NULL, &all, s->log)};
    for (size_t i = 0; job.ok && i < all.count; i++) {
        job.from = all.files[i];
        if (lies_in(job.from, "tilesets") || has_type(job.from->path, TILED_PART_TYPES))
            copy_file(&job, job.from);
        if (has_type(job.from->path, TILED_TYPES) &&
            !tiled_visit_references(files, job.from, copy_reference, &job, s->log))
            return false;
    }
    return job.ok;
}

/* ---- The whole mod ---- */

/* These list the new mod's own kinds too, so the game is loaded again with it. */
static bool write_editor_files(starter *s, const content_options *options) {
    content_options with_mod = *options;
    const char **mods = arena_alloc(&s->pool, (size_t)options->mod_count + 1, sizeof *mods);
    if (!mods)
        return report_no_memory(s->log);
    for (int32_t i = 0; i <= options->mod_count; i++)
        mods[i] = i < options->mod_count ? options->mods[i] : s->folder;
    with_mod.mods = mods;
    with_mod.mod_count++;
    return refresh_folder(s->memory, &with_mod, s->name, &(int32_t){0}, s->log);
}

static bool write_mod(starter *s, const content *game, const content_options *options) {
    if (!read_template(s, content_files(game)) || !platform_make_folder(s->folder, s->log))
        return false;
    return (choose_name(s, game) && write_template(s) && write_copies(s, content_files(game)) &&
            write_editor_files(s, options)) ||
           report_error(s->log, (origin){s->folder, 0}, "the mod is not whole. Delete it before you try again.");
}

bool starter_write(const allocator *memory, const content_options *options, const char *folder,
                   char name[STARTER_NAME_SIZE], report *log) {
    starter s = {memory, {.memory = memory}, folder, name, .log = log};
    content_options quiet = *options;
    quiet.print = NULL;
    name[0] = '\0';
    content *game = check_folder(folder, log) ? content_load(memory, &quiet, log) : NULL;
    bool ok = game && write_mod(&s, game, &quiet);
    content_free(game);
    mem_free(memory, s.files);
    arena_free(&s.pool);
    return ok;
}

/* ---- A whole game ---- */

/* Many people call their folder "game", and a player may have all their games. */
static void choose_id(starter *s) {
    int64_t now[] = {time(NULL), platform_clock_ns()};
    snprintf(s->id, sizeof s->id, "%.*s-%08x", STARTER_NAME_SIZE - 16, s->name,
             (unsigned)(hash_bytes(HASH_START, now, sizeof now) >> 16 & 0xFFFFFFFF));
}

bool starter_write_game(const allocator *memory, const content_options *options, const char *folder, report *log) {
    char name[STARTER_NAME_SIZE];
    starter s = {memory, {.memory = memory}, folder, name, .log = log};
    content_options alone = {folder, .probe = options->probe, options->stock, options->stock_count};
    bool ok = check_folder(folder, log) && add_files(&s, starter_standalone) && add_files(&s, starter_always) &&
              platform_make_folder(folder, log) && choose_name(&s, NULL);
    if (ok) {
        choose_id(&s);
        ok = (write_template(&s) && refresh_folder(memory, &alone, name, &(int32_t){0}, log)) ||
             report_error(log, (origin){folder, 0}, "the game is not whole. Delete it before you try again.");
    }
    mem_free(memory, s.files);
    arena_free(&s.pool);
    return ok;
}
