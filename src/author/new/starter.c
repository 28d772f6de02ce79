/* starter.c: names the new mod or game, and writes its files. */
#include "author/new/parts.h"
#include "author/new/refresh.h"
#include "base/hash.h"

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
    return SCAN_NAMED(s->files, s->file_count, file.path) != NONE ||
           (file.bytes && MEM_APPEND(s->memory, s->files, s->file_count, s->file_capacity, file)) ||
           report_no_memory(s->log);
}

static bool add_files(starter *s, const embedded_file *list) {
    while (list->path && add_file(s, *list))
        list++;
    return !list->path;
}

static bool is_text(const char *path) {
    return vfs_has_type(path, "lua md txt " TILED_TYPES);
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
    return own.count > 0 || add_files(s, starter_plain);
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

/* `game` is NULL for a whole game, whose names are all free. It gets an id too, with the time in it: many people call
 * their folder "game", and a player may have all their games. */
static bool choose_name(starter *s, const content *game) {
    char stem[STARTER_NAME_SIZE];
    if (!name_after_folder(s->folder, stem, s->title, s->log))
        return false;
    snprintf(s->name, STARTER_NAME_SIZE, "%s", stem);
    for (int number = 2; game && number < MOST_NAMES && is_taken(s, game); number++)
        snprintf(s->name, STARTER_NAME_SIZE, "%.*s_%d", STARTER_NAME_SIZE - 16, stem, number);
    int64_t now[] = {time(NULL), platform_clock_ns()};
    if (!game)
        snprintf(s->id, sizeof s->id, "%.*s-%08x", STARTER_NAME_SIZE - 16, stem,
                 (unsigned)(hash_bytes(HASH_START, now, sizeof now) >> 16 & 0xFFFFFFFF));
    return true;
}

/* ---- Writing ---- */

static bool write_template(starter *s) {
    for (const embedded_file *file = s->files; file < s->files + s->file_count; file++) {
        const char *path = fill_in(s, file->path);
        const char *bytes = vfs_has_type(file->path, TILED_TYPES) ? point_at_stock(s, file->bytes) : file->bytes;
        bytes = is_text(file->path) ? fill_in(s, bytes) : bytes;
        if (!path || !bytes)
            return report_no_memory(s->log);
        if (!folder_add_file(s->folder, path, bytes, is_text(file->path) ? strlen(bytes) : file->size, s->log))
            return false;
    }
    return true;
}

/* ---- What Tiled needs of the game: its tilesets and templates, and all that they and its maps refer to ---- */

typedef struct {
    const char *stock; /* the new mod's folder of copies */
    const vfs *files;
    report *log;
    const vfs_file *from; /* whose references are being followed */
    bool ok;
} copying;

/* Many files may refer to one, which is copied once. */
static void copy_file(copying *job, const vfs_file *file) {
    char path[PLATFORM_PATH_SIZE];
    int length = snprintf(path, sizeof path, "%s/%s", job->stock, file->path);
    if (!job->ok || vfs_is_under(file->path, TEMPLATE_FOLDER) ||
        (length < (int)sizeof path && platform_path_info(path, false).type != PATH_MISSING))
        return;
    size_t size = 0;
    char *bytes = vfs_read(job->files, file, MAX_FILE_BYTES, &size, job->log);
    job->ok = bytes && folder_add_file(job->stock, file->path, bytes, size, job->log);
    mem_free(vfs_memory(job->files), bytes);
}

static void copy_reference(void *context, const char *reference) {
    copying *job = context;
    char path[VFS_PATH_SIZE];
    const vfs_file *file =
        vfs_resolve(job->from->path, reference, path, sizeof path) ? vfs_lookup(job->files, path) : NULL;
    if (file && vfs_has_type(file->path, "png jpg jpeg bmp gif json"))
        copy_file(job, file);
}

static bool write_copies(starter *s, const vfs *files) {
    vfs_listing all;
    copying job = {report_if_null(s->log, arena_format(&s->pool, "%s/" STOCK_FOLDER, s->folder)), files, s->log};
    job.ok = job.stock && vfs_list(files, &s->pool, "", NULL, &all, s->log);
    for (size_t i = 0; job.ok && i < all.count; i++) {
        job.from = all.files[i];
        if (vfs_is_under(job.from->path, "tilesets") || vfs_has_type(job.from->path, TILED_PART_TYPES))
            copy_file(&job, job.from);
        if (vfs_has_type(job.from->path, TILED_TYPES) &&
            !tiled_visit_references(files, job.from, copy_reference, &job, s->log))
            return false;
    }
    return job.ok;
}

/* ---- The whole mod or game ---- */

/* These list the new kinds too, so the game is loaded with the folder: as one more mod, or else alone. */
static bool write_editor_files(starter *s, content_options options, bool is_mod) {
    const char **mods = arena_alloc(&s->pool, (size_t)options.mod_count + 1, sizeof *mods);
    if (!mods)
        return report_no_memory(s->log);
    for (int32_t i = 0; i <= options.mod_count; i++)
        mods[i] = i < options.mod_count ? options.mods[i] : s->folder;
    options.game = is_mod ? options.game : s->folder;
    options.mods = mods;
    options.mod_count = is_mod ? options.mod_count + 1 : 0;
    return refresh_folder(s->memory, &options, s->name, &(int32_t){0}, s->log);
}

static bool start(starter s, content_options options, bool is_mod) {
    if (!*s.folder)
        return report_error(s.log, NOWHERE, "the new folder has no name. Give it one.");
    if (!folder_check_new(s.folder, s.log))
        return false;
    options.print = NULL;
    content *game = is_mod ? content_load(s.memory, &options, s.log) : NULL;
    bool ok = (is_mod ? game && read_template(&s, content_files(game)) : add_files(&s, starter_standalone)) &&
              add_files(&s, starter_always) && platform_make_folder(s.folder, s.log);
    if (ok && !(choose_name(&s, game) && write_template(&s) && (!game || write_copies(&s, content_files(game))) &&
                write_editor_files(&s, options, is_mod)))
        ok = report_error(s.log, (origin){s.folder, 0}, "the %s is not whole. Delete it before you try again.",
                          is_mod ? "mod" : "game");
    content_free(game);
    mem_free(s.memory, s.files);
    arena_free(&s.pool);
    return ok;
}

bool starter_write(const allocator *memory, const content_options *options, const char *folder,
                   char name[STARTER_NAME_SIZE], report *log) {
    name[0] = '\0';
    return start((starter){memory, {.memory = memory}, folder, name, .log = log}, *options, true);
}

bool starter_write_game(const allocator *memory, const content_options *options, const char *folder, report *log) {
    char name[STARTER_NAME_SIZE];
    return start((starter){memory, {.memory = memory}, folder, name, .log = log}, *options, false);
}
