/* Opens the sources, and merges what they hold into one sorted list. */
#include "files/vfs.h"

#include "base/names.h"
#include "base/platform.h"
#include "base/utf8.h"
#include "files/path.h"
#include "files/source.h"

#include <stdio.h>

static int compare_entries(const void *left, const void *right) {
    const vfs_entry *a = left, *b = right;
    int order = strcmp(a->key, b->key);
    if (order == 0)
        order = a->file.source - b->file.source;
    return order ? order : strcmp(a->file.path, b->file.path);
}

static char *joined(arena *pool, const char *folder, const char *path) {
    int length = (int)strlen(folder);
    while (length > 0 && folder[length - 1] == '/')
        length--;
    return arena_format(pool, "%.*s/%s", length, folder, path);
}

/* Keeps only the entries that are part of the source's content, and fills them in. */
static bool adopt_entries(vfs *files, int32_t index, vfs_entries *found, report *log) {
    const vfs_source *source = &files->sources[index];
    size_t kept = 0;
    for (size_t i = 0; i < found->count; i++) {
        vfs_entry entry = found->items[i];
        const char *whole = entry.file.path, *path = text_after(whole, source->top);
        if (!path || strlen(path) >= VFS_PATH_SIZE || vfs_is_under(path, "stock"))
            continue;
        const char *slash = strchr(path, '/'), *name = slash ? slash + 1 : path, *type = vfs_extension(name);
        char key[VFS_KEY_SIZE];
        vfs_path_key(path, key);
        entry.key = arena_copy_text(&files->pool, key);
        entry.file = (vfs_file){path, arena_copy_span(&files->pool, name, (size_t)(type - name) - (*type != '\0')),
                                index == SOURCE_GAME ? path : joined(&files->pool, source->name, whole), index};
        if (!entry.key || !entry.file.name || !entry.file.display)
            return report_no_memory(log);
        if (entry.is_link)
            report_warning(log, (origin){entry.file.display, 0}, "%s", entry.flaw);
        found->items[kept++] = entry;
    }
    found->count = kept;
    return true;
}

static bool open_zip(vfs *files, vfs_source *source, report *log) {
    if (platform_path_info(source->place, true).type != PATH_FILE)
        return report_error(log, (origin){source->name, 0}, "it is neither a folder nor a zip. Name one of those.");
    size_t size;
    char *bytes = platform_read_file(files->pool.memory, source->place, MAX_FILE_BYTES, &size, log);
    source->zip = bytes ? zip_reader_open(files->pool.memory, bytes, size, source->name, log) : NULL;
    return source->zip != NULL;
}

/* Sorts a source's entries, and merges them with the overlay's, which are sorted already. */
static void merge_entries(vfs *files, vfs_entry *later, size_t added, report *log) {
    vfs_entries *all = &files->entries;
    size_t earlier = all->count;
    if (!MEM_RESERVE(files->pool.memory, all->items, all->capacity, earlier + added)) {
        report_no_memory(log);
        return;
    }
    qsort(later, added, sizeof *later, compare_entries);
    for (size_t i = 1; i < added; i++)
        if (compare_entries(&later[i - 1], &later[i]) == 0)
            report_error(log, (origin){later[i].file.display, 0}, "there are two files of one name. Remove one.");
    all->count += added;
    for (size_t to = all->count; added > 0;) {
        bool is_earlier = earlier > 0 && compare_entries(&all->items[earlier - 1], &later[added - 1]) > 0;
        all->items[--to] = is_earlier ? all->items[--earlier] : later[--added];
    }
}

static void open_source(vfs *files, int32_t index, report *log) {
    vfs_source *source = &files->sources[index];
    if (!source->zip && platform_path_info(source->place, true).type != PATH_FOLDER && !open_zip(files, source, log))
        return;
    vfs_entries found = {0};
    bool may_be_wrapped = index != SOURCE_GAME || source->zip;
    if (vfs_scan(&files->pool, source, &found, log) && (!may_be_wrapped || vfs_find_top(files, source, &found, log)) &&
        adopt_entries(files, index, &found, log) && found.count > 0)
        merge_entries(files, found.items, found.count, log);
    mem_free(files->pool.memory, found.items);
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
    report_end_trial(&unread, log);
    return same;
}

/* Definitions never replace one another between mods, and nobody loses by a file that is replaced with its copy. */
static void warn_of_clashes(const vfs *files, report *log) {
    for (size_t i = 1; i < files->entries.count && log->warnings < REPORT_MAX_PROBLEMS; i++) {
        const vfs_entry *later = &files->entries.items[i], *earlier = later - 1;
        if (earlier->file.source == SOURCE_GAME || earlier->file.source == later->file.source ||
            !earlier->is_replaced || !*vfs_extension(later->key) || vfs_has_type(later->key, DOCUMENT_TYPES) ||
            vfs_is_definition(later) || same_bytes(files, earlier, later, log))
            continue;
        report_warning(log, (origin){later->file.display, 0},
                       "it replaces %s, which another mod supplies. Rename one of them to keep both.",
                       earlier->file.display);
    }
}

static vfs *make_empty(const allocator *memory, size_t source_count, report *log) {
    vfs *files = report_if_null(log, mem_alloc(memory, 1, sizeof *files + source_count * sizeof *files->sources));
    if (files)
        files->pool.memory = memory;
    return files;
}

/* Opens the sources that were added. It closes `files` if the report has more than `errors` by then. */
static vfs *open_sources(vfs *files, size_t errors, report *log) {
    for (int32_t i = 0; i < files->source_count && !log->out_of_memory; i++)
        open_source(files, i, log);
    for (size_t i = files->entries.count; i > 1; i--) {
        vfs_entry *later = &files->entries.items[i - 1], *earlier = later - 1;
        earlier->is_replaced =
            strcmp(earlier->key, later->key) == 0 && (later->is_replaced || earlier->file.source != later->file.source);
    }
    if (log->errors == errors)
        warn_of_clashes(files, log);
    if (log->errors == errors)
        return files;
    vfs_close(files);
    return NULL;
}

vfs *vfs_open(const allocator *memory, const char *game, const char *const *mods, size_t mod_count, report *log) {
    size_t errors = log->errors;
    vfs *files = make_empty(memory, mod_count + 1, log);
    if (files && add_source(files, game, "game", log))
        for (size_t i = 0; i < mod_count; i++)
            add_source(files, mods[i], "mod", log);
    return files ? open_sources(files, errors, log) : NULL;
}

vfs *vfs_open_past(const vfs *today, const vfs_file *archive, report *log) {
    const allocator *memory = today->pool.memory;
    size_t errors = log->errors, size;
    char *bytes = vfs_read(today, archive, MAX_FILE_BYTES, &size, log);
    zip_reader *zip = bytes ? zip_reader_open(memory, bytes, size, archive->display, log) : NULL;
    vfs *files = zip ? make_empty(memory, (size_t)today->source_count, log) : NULL;
    if (!files) {
        zip_reader_close(zip);
        return NULL;
    }
    files->today = today;
    files->source_count = today->source_count;
    files->sources[SOURCE_GAME] = (vfs_source){archive->display, "", "", zip};
    for (int32_t i = SOURCE_GAME + 1; i < today->source_count; i++)
        files->sources[i] = (vfs_source){today->sources[i].name, today->sources[i].place, ""};
    return open_sources(files, errors, log);
}

void vfs_close(vfs *files) {
    if (!files)
        return;
    const allocator *memory = files->pool.memory;
    for (int32_t i = 0; i < files->source_count; i++)
        zip_reader_close(files->sources[i].zip);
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

bool vfs_is_audio(const vfs_file *file) {
    return vfs_has_type(file->path, AUDIO_TYPES);
}

/* A past release keeps only the names of its audio. Today's file of that name plays, whatever its format is by now. */
static const vfs_file *todays_audio(const vfs *today, const vfs_file *file) {
    const vfs_file *found = vfs_lookup(today, file->path);
    int stem = (int)(vfs_extension(file->path) - file->path);
    for (const char *type = AUDIO_TYPES; !found && *type; type += strspn(type, " ")) {
        char path[VFS_PATH_SIZE];
        int length = (int)strcspn(type, " ");
        snprintf(path, sizeof path, "%.*s%.*s", stem, file->path, length, type);
        found = vfs_lookup(today, path);
        type += length;
    }
    return found;
}

char *vfs_read(const vfs *files, const vfs_file *file, size_t max_size, size_t *size, report *log) {
    *size = 0;
    if (file->source == SOURCE_OWN)
        return platform_read_file(files->pool.memory, file->path, max_size, size, log);
    const vfs_entry *entry = (const vfs_entry *)file;
    bool is_name_only = files->today && file->source == SOURCE_GAME && vfs_is_audio(file);
    const vfs_file *stand_in = is_name_only ? todays_audio(files->today, file) : NULL;
    if (stand_in)
        return vfs_read(files->today, stand_in, max_size, size, log);
    if (entry->flaw) {
        report_error(log, (origin){file->display, 0}, "%s", entry->flaw);
        return NULL;
    }
    if (entry->size > max_size) {
        report_error(log, (origin){file->display, 0},
                     "the file is larger than the limit of %zu MiB. Split it or make it smaller.", max_size >> 20);
        return NULL;
    }
    if (entry->place)
        return platform_read_file(files->pool.memory, entry->place, max_size, size, log);
    *size = (size_t)entry->size;
    return zip_reader_read(files->sources[file->source].zip, entry->member, file->display, log);
}

char *vfs_read_text(const vfs *files, const vfs_file *file, size_t max_size, size_t *size, report *log) {
    char *bytes = vfs_read(files, file, max_size, size, log);
    return bytes ? utf8_from_file(files->pool.memory, bytes, size, file->display, log) : NULL;
}
