/* Lists the overlay's files. */
#include "base/hash.h"
#include "base/names.h"
#include "files/path.h"
#include "files/source.h"

static bool is_game_script(const vfs_entry *entry) {
    return strcmp(entry->key, "game.lua") == 0;
}

bool vfs_is_definition(const vfs_entry *entry) {
    return is_game_script(entry) || (text_after(entry->key, "actors/") && vfs_has_type(entry->key, "lua"));
}

static int compare_by_name(const void *left, const void *right) {
    const vfs_file *a = *(const vfs_file *const *)left, *b = *(const vfs_file *const *)right;
    int order = strcmp(a->name, b->name);
    if (order == 0)
        order = b->source - a->source;
    return order ? order : strcmp(a->path, b->path);
}

/* Each file is the first member of its entry. */
static int compare_for_running(const void *left, const void *right) {
    const vfs_entry *a = *(const vfs_entry *const *)left, *b = *(const vfs_entry *const *)right;
    int order = a->file.source - b->file.source;
    if (order == 0)
        order = is_game_script(b) - is_game_script(a);
    return order ? order : strcmp(a->file.path, b->file.path);
}

static int compare_replaced_first(const void *left, const void *right) {
    const vfs_file *a = *(const vfs_file *const *)left, *b = *(const vfs_file *const *)right;
    return strcmp(a->name, b->name) == 0 ? -compare_by_name(left, right) : compare_by_name(left, right);
}

static bool list(const vfs *files, arena *pool, const char *folder, const char *extensions, bool all, vfs_listing *out,
                 report *log) {
    char prefix[VFS_KEY_SIZE];
    vfs_path_key(folder, prefix);
    size_t length = strlen(prefix), first = vfs_first_entry(files, prefix), last = first, count = 0;
    if (length > 0 && prefix[length - 1] == '/')
        length--;
    while (last < files->entries.count && strncmp(files->entries.items[last].key, prefix, length) == 0)
        last++;
    const vfs_file **listed = arena_alloc(pool, last - first, sizeof *listed);
    if (!listed)
        return report_no_memory(log);
    for (size_t i = first; i < last; i++) {
        const vfs_entry *entry = &files->entries.items[i];
        if ((all || !entry->is_replaced) && (length == 0 || entry->key[length] == '/') &&
            (!extensions || vfs_has_type(entry->key, extensions)))
            listed[count++] = &entry->file;
    }
    qsort(listed, count, sizeof *listed, all ? compare_replaced_first : compare_by_name);
    *out = (vfs_listing){listed, count};
    return true;
}

bool vfs_list(const vfs *files, arena *pool, const char *folder, const char *extensions, vfs_listing *out,
              report *log) {
    return list(files, pool, folder, extensions, false, out, log);
}

bool vfs_list_all(const vfs *files, arena *pool, const char *folder, const char *extensions, vfs_listing *out,
                  report *log) {
    return list(files, pool, folder, extensions, true, out, log);
}

/* Notepad adds .txt unless it is told not to, and Windows then hides it. */
static void warn_if_misnamed(const vfs_entry *entry, report *log) {
    size_t length = strlen(entry->key), tail = strlen(".lua.txt");
    if (length > tail && strcmp(entry->key + length - tail, ".lua.txt") == 0)
        report_warning(log, (origin){entry->file.display, 0}, "this script is not run. Take \".txt\" off its name.");
}

bool vfs_list_definitions(const vfs *files, arena *pool, vfs_listing *out, report *log) {
    const vfs_file **listed = arena_alloc(pool, files->entries.count, sizeof *listed);
    if (!listed)
        return report_no_memory(log);
    size_t count = 0;
    for (size_t i = 0; i < files->entries.count; i++) {
        const vfs_entry *entry = &files->entries.items[i];
        bool replaced = entry->file.source == SOURCE_GAME && entry->is_replaced;
        if (vfs_is_definition(entry) && (!replaced || is_game_script(entry)))
            listed[count++] = &entry->file;
        warn_if_misnamed(entry, log);
    }
    qsort(listed, count, sizeof *listed, compare_for_running);
    *out = (vfs_listing){listed, count};
    return true;
}

bool vfs_hash_game_scripts(const vfs *files, uint64_t *hash, report *log) {
    report unread = {.memory = files->pool.memory}; /* a script that cannot be read is an error only if it is run */
    *hash = HASH_START;
    for (size_t i = 0; i < files->entries.count; i++) {
        const vfs_entry *entry = &files->entries.items[i];
        if (entry->file.source != SOURCE_GAME || !vfs_has_type(entry->key, "lua") ||
            vfs_is_under(entry->key, PAST_FOLDER))
            continue;
        size_t size;
        char *text = vfs_read_text(files, &entry->file, MAX_LUA_BYTES, &size, &unread);
        *hash = hash_text(hash_text(*hash, entry->key), text ? text : "");
        mem_free(files->pool.memory, text);
    }
    return report_end_trial(&unread, log);
}
