/* Opens the sources, and merges what they hold into one sorted list. */
#include "files/vfs.h"

#include "base/platform.h"
#include "base/utf8.h"
#include "files/path.h"
#include "files/source.h"

#include <stdlib.h>
#include <string.h>

static int compare_entries(const void *left, const void *right) {
    const vfs_entry *a = left, *b = right;
    int order = strcmp(a->key, b->key);
    if (order == 0)
        order = a->file.source - b->file.source;
    return order ? order : strcmp(a->file.path, b->file.path);
}

static char *joined(arena *pool, const char *folder, const char *path) {
    size_t length = strlen(folder), path_size = strlen(path) + 1;
    while (length > 0 && folder[length - 1] == '/')
        length--;
    char *text = arena_alloc(pool, length + 1 + path_size, 1);
    if (text) {
        memcpy(text, folder, length); // NOLINT(bugprone-not-null-terminated-result): the path follows
        text[length] = '/';
        memcpy(text + length + 1, path, path_size);
    }
    return text;
}

static bool adopt_entry(vfs *files, int32_t index, vfs_entry entry, report *log) {
    const vfs_source *source = &files->sources[index];
    const char *whole = entry.file.path, *path = whole + strlen(source->top);
    if (strncmp(whole, source->top, strlen(source->top)) != 0 || strlen(path) >= VFS_PATH_SIZE)
        return true;
    const char *slash = strchr(path, '/'), *name = slash ? slash + 1 : path, *type = vfs_extension(name);
    if (slash && vfs_word_in("stock", path, (size_t)(slash - path)))
        return true;
    char key[VFS_KEY_SIZE];
    vfs_path_key(path, key);
    entry.key = arena_copy_text(&files->pool, key);
    entry.file = (vfs_file){path, arena_copy_span(&files->pool, name, (size_t)(type - name) - (*type != '\0')),
                            index == SOURCE_GAME ? path : joined(&files->pool, source->name, whole), index};
    if (!entry.key || !entry.file.name || !entry.file.display)
        return report_no_memory(log);
    if (entry.is_link)
        report_warning(log, (origin){entry.file.display, 0}, "%s", entry.flaw);
    return vfs_add_entry(files->pool.memory, &files->entries, entry, log);
}

static bool open_source(vfs *files, int32_t index, report *log) {
    vfs_source *source = &files->sources[index];
    path_type type = platform_path_info(source->place, true).type;
    if (type != PATH_FOLDER && type != PATH_FILE)
        return report_error(log, (origin){source->name, 0}, "it is neither a folder nor a zip. Name one of those.");
    vfs_entries found = {0};
    bool ok = type == PATH_FOLDER ? vfs_scan_folder(&files->pool, source, &found, log)
                                  : vfs_scan_zip(&files->pool, source, &found, log);
    if (ok && (index != SOURCE_GAME || source->zip))
        ok = vfs_find_top(files, source, &found, log);
    ok = ok && vfs_mount(files->pool.memory, source, log);
    for (size_t i = 0; ok && i < found.count; i++)
        ok = adopt_entry(files, index, found.items[i], log);
    mem_free(files->pool.memory, found.items);
    if (files->entries.count > 0)
        qsort(files->entries.items, files->entries.count, sizeof(vfs_entry), compare_entries);
    return ok;
}

static bool add_source(vfs *files, const char *name, const char *what, report *log) {
    if (platform_path_info(name, true).type == PATH_MISSING)
        return report_error(log, (origin){name, 0}, "there is no such %s. Give the path of its folder or zip.", what);
    char *place = platform_absolute_path(files->pool.memory, name);
    vfs_source source = {.name = arena_copy_text(&files->pool, name), .top = ""};
    source.place = place ? arena_copy_text(&files->pool, place) : NULL;
    mem_free(files->pool.memory, place);
    if (!source.name || !source.place)
        return report_no_memory(log);
    int32_t kept = 0;
    for (int32_t i = 0; i < files->source_count; i++)
        if (strcmp(files->sources[i].place, source.place) != 0)
            files->sources[kept++] = files->sources[i];
        else if (i == SOURCE_GAME)
            return true;
    files->sources[kept] = source;
    files->source_count = kept + 1;
    return true;
}

static bool same_bytes(const vfs *files, const vfs_entry *a, const vfs_entry *b, report *log) {
    report unread = {.memory = files->pool.memory};
    size_t a_size, b_size;
    char *a_bytes = vfs_read(files, &a->file, MAX_LUA_BYTES, &a_size, &unread);
    char *b_bytes = vfs_read(files, &b->file, MAX_LUA_BYTES, &b_size, &unread);
    bool same = a_bytes && b_bytes && a_size == b_size && memcmp(a_bytes, b_bytes, a_size) == 0;
    mem_free(files->pool.memory, a_bytes);
    mem_free(files->pool.memory, b_bytes);
    if (unread.out_of_memory)
        report_no_memory(log);
    report_clear(&unread);
    return same;
}

/* Definitions never replace one another between mods, and nobody loses by a file that is replaced with its copy. */
static void warn_of_clashes(const vfs *files, report *log) {
    for (size_t i = 1; i < files->entries.count && log->warnings < REPORT_MAX_PROBLEMS; i++) {
        const vfs_entry *later = &files->entries.items[i], *earlier = later - 1;
        const char *type = vfs_extension(later->key);
        if (earlier->file.source == SOURCE_GAME || earlier->file.source == later->file.source ||
            strcmp(earlier->key, later->key) != 0 || !*type || vfs_word_in(DOCUMENT_TYPES, type, strlen(type)) ||
            vfs_is_definition(later) || same_bytes(files, earlier, later, log))
            continue;
        report_warning(log, (origin){later->file.display, 0},
                       "it replaces %s, which another mod supplies. Rename one of them to keep both.",
                       earlier->file.display);
    }
}

vfs *vfs_open(const allocator *memory, const char *game, const char *const *mods, size_t mod_count, report *log) {
    size_t errors = log->errors;
    vfs *files = mem_alloc(memory, 1, sizeof *files);
    if (files) {
        files->pool.memory = memory;
        files->sources = arena_alloc(&files->pool, mod_count + 1, sizeof(vfs_source));
    }
    if (!files || !files->sources) {
        report_no_memory(log);
    } else if (add_source(files, game, "game", log)) {
        for (size_t i = 0; i < mod_count; i++)
            add_source(files, mods[i], "mod", log);
        for (int32_t i = 0; i < files->source_count; i++)
            open_source(files, i, log);
        warn_of_clashes(files, log);
    }
    if (log->errors == errors)
        return files;
    vfs_close(files);
    return NULL;
}

void vfs_close(vfs *files) {
    if (!files)
        return;
    const allocator *memory = files->pool.memory;
    for (int32_t i = 0; i < files->source_count; i++) {
        vfs_unmount(memory, &files->sources[i]);
        mem_free(memory, files->sources[i].zip);
    }
    mem_free(memory, files->entries.items);
    arena_free(&files->pool);
    mem_free(memory, files);
}

const allocator *vfs_memory(const vfs *files) {
    return files->pool.memory;
}

int32_t vfs_source_count(const vfs *files) {
    return files->source_count;
}

const char *vfs_source_name(const vfs *files, int32_t source) {
    return files->sources[source].name;
}

char *vfs_read(const vfs *files, const vfs_file *file, size_t max_size, size_t *size, report *log) {
    *size = 0;
    if (file->source == SOURCE_OWN)
        return platform_read_file(files->pool.memory, file->path, max_size, size, log);
    return vfs_read_entry(files->pool.memory, &files->sources[file->source], (const vfs_entry *)file, max_size, size,
                          log);
}

char *vfs_read_text(const vfs *files, const vfs_file *file, size_t max_size, size_t *size, report *log) {
    char *bytes = vfs_read(files, file, max_size, size, log);
    return bytes ? utf8_from_file(files->pool.memory, bytes, size, file->display, log) : NULL;
}
