/* Finds the file that a path or a reference means. */
#include "base/nearest.h"
#include "base/platform.h"
#include "files/path.h"
#include "files/source.h"

#include <stdio.h>
#include <string.h>

/* A hint costs a look at every file, so a flood of errors goes without. */
enum { MAX_HINTS = 50, HOST_PATH_SIZE = 4 * VFS_PATH_SIZE };

size_t vfs_first_entry(const vfs *files, const char *key) {
    size_t low = 0, high = files->entries.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(files->entries.items[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* A mod's stock/ folder holds copies of the game's files for Tiled to show. A path into it means the real file. */
static const char *without_stock(const char *path) {
    return vfs_is_under(path, "stock") ? strchr(path, '/') + 1 : path;
}

const vfs_entry *vfs_match(const vfs *files, const char *path, const vfs_entry **rival) {
    char key[VFS_KEY_SIZE];
    vfs_path_key(path, key);
    const vfs_entry *entries = files->entries.items, *found = *rival = NULL;
    for (size_t i = vfs_first_entry(files, key); i < files->entries.count && strcmp(entries[i].key, key) == 0; i++) {
        if (entries[i].is_replaced)
            continue;
        bool is_exact = strcmp(entries[i].file.path, path) == 0;
        *rival = is_exact ? NULL : found;
        found = &entries[i];
        if (is_exact)
            break;
    }
    return found;
}

const vfs_file *vfs_lookup(const vfs *files, const char *path) {
    char tidy[VFS_PATH_SIZE];
    const vfs_entry *rival = NULL;
    const vfs_entry *entry =
        vfs_resolve("", path, tidy, sizeof tidy) ? vfs_match(files, without_stock(tidy), &rival) : NULL;
    return entry && !rival ? &entry->file : NULL;
}

static const vfs_entry *link_on_the_way(const vfs *files, const char *path) {
    char folder[VFS_PATH_SIZE];
    snprintf(folder, sizeof folder, "%s", path);
    for (char *slash; (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        const vfs_entry *rival, *entry = vfs_match(files, folder, &rival);
        if (entry && entry->is_link)
            return entry;
    }
    return NULL;
}

static const char *last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static void report_missing(const vfs *files, const char *path, origin where, report *log) {
    const vfs_entry *link = link_on_the_way(files, path);
    if (link) {
        report_error(log, where, "\"%s\" lies beyond %s: %s", path, link->file.display, link->flaw);
        return;
    }
    nearest guess = nearest_to(path), elsewhere = guess;
    for (size_t i = 0; i < files->entries.count && log->errors < MAX_HINTS; i++) {
        const char *other = files->entries.items[i].file.path;
        nearest_offer(strcmp(last_part(other), last_part(path)) == 0 ? &elsewhere : &guess, other);
    }
    report_error(log, where, "there is no file \"%s\" in the game or its mods.%s", path,
                 nearest_hint(elsewhere.best && !nearest_is_slip(&guess) ? &elsewhere : &guess));
}

/* Spellings of different lengths differ in how accents are stored, which is nobody's slip. */
static void warn_of_spelling(const char *reference, const char *asked, const char *real, origin where, report *log) {
    if (strcmp(asked, real) != 0 && strlen(asked) == strlen(real))
        report_warning(log, where, "\"%s\" differs in letter case from the file \"%s\". Make the two match.", reference,
                       real);
    if (strchr(reference, '\\'))
        report_warning(log, where, "\"%s\" has a backslash, which only Windows follows. Write \"/\".", reference);
}

static const vfs_file *find_in_overlay(const vfs *files, const char *from, const char *reference, origin where,
                                       report *log) {
    char tidy[VFS_PATH_SIZE];
    if (!vfs_resolve(from, reference, tidy, sizeof tidy)) {
        report_error(log, where, "the path \"%.60s...\" is over the limit of %d bytes. Shorten it.", reference,
                     VFS_PATH_SIZE - 1);
        return NULL;
    }
    if (vfs_is_absolute(reference) || strcmp(tidy, "..") == 0 || text_after(tidy, "../")) {
        report_error(log, where,
                     "\"%s\" leads out of the game and its mods. Copy the file into yours and refer to the copy; for "
                     "a tileset of the game, use the one in your mod's stock/ folder.",
                     reference);
        return NULL;
    }
    const char *path = without_stock(tidy);
    const vfs_entry *rival, *entry = vfs_match(files, path, &rival);
    if (!entry)
        report_missing(files, path, where, log);
    else if (rival)
        report_error(log, where, "\"%s\" could mean %s or %s, which differ only in letter case. Rename one of them.",
                     reference, rival->file.display, entry->file.display);
    else
        warn_of_spelling(reference, path, entry->file.path, where, log);
    return entry && !rival ? &entry->file : NULL;
}

const vfs_file *vfs_find(const vfs *files, const char *path, origin where, report *log) {
    return find_in_overlay(files, "", path, where, log);
}

static const vfs_file *make_own_file(arena *pool, const char *path, const char *display, report *log) {
    const char *name = last_part(path), *type = vfs_extension(name);
    vfs_file made = {arena_copy_text(pool, path), arena_copy_span(pool, name, (size_t)(type - name) - (*type != '\0')),
                     arena_copy_text(pool, display), SOURCE_OWN};
    return report_if_null(log, made.path && made.name && made.display ? arena_copy(pool, &made, 1, sizeof made) : NULL);
}

const vfs_file *vfs_own_file(arena *pool, const char *path, report *log) {
    path_type type = platform_path_info(path, true).type;
    if (type != PATH_FILE) {
        report_error(log, (origin){path, 0}, "%s",
                     type == PATH_MISSING ? "there is no such file. Check the path." : "it is not a file. Name one.");
        return NULL;
    }
    char *place = report_if_null(log, platform_absolute_path(pool->memory, path));
    const vfs_file *file = place ? make_own_file(pool, place, path, log) : NULL;
    mem_free(pool->memory, place);
    return file;
}

typedef struct {
    char key[VFS_KEY_SIZE], name[VFS_PATH_SIZE];
    int matches;
} name_search;

static bool offer_name(void *context, const char *name) {
    name_search *search = context;
    char key[VFS_KEY_SIZE];
    vfs_path_key(name, key);
    if (strcmp(key, search->key) == 0 && search->matches++ == 0)
        snprintf(search->name, sizeof search->name, "%s", name);
    return true;
}

/* Respells an absolute path as this machine has it. False unless each part has just one match. */
static bool match_on_host(char path[HOST_PATH_SIZE]) {
    if (platform_path_info(path, true).type != PATH_MISSING)
        return true;
    char *slash = strrchr(path, '/');
    if (!slash || slash == path)
        return false;
    name_search search = {.matches = 0};
    vfs_path_key(slash + 1, search.key);
    snprintf(search.name, sizeof search.name, "%s", slash + 1);
    *slash = '\0';
    if (!match_on_host(path))
        return false;
    size_t length = strlen(path);
    snprintf(path + length, HOST_PATH_SIZE - length, "/%s", search.name);
    if (platform_path_info(path, true).type != PATH_MISSING)
        return true;
    path[length] = '\0';
    platform_list_folder(path, offer_name, &search);
    snprintf(path + length, HOST_PATH_SIZE - length, "/%s", search.name);
    return search.matches == 1;
}

/* The part of an absolute path that lies within a source's content, or NULL. */
static const char *path_within(const vfs_source *source, const char *path) {
    const char *rest = source->zip ? NULL : text_after(path, source->place);
    return rest && *rest == '/' ? text_after(rest + 1, source->top) : NULL;
}

const char *vfs_path_from_root(const vfs *files, const char *path) {
    const char *inside = NULL;
    for (int32_t source = files->source_count - 1; source >= 0 && !inside; source--)
        inside = path_within(&files->sources[source], path);
    return inside;
}

/* A file stays the user's own, and so free to refer to anything, unless the overlay takes it from another source. */
static const vfs_file *refer_from_own(const vfs *files, arena *pool, const vfs_file *from, const char *reference,
                                      origin where, report *log) {
    char path[VFS_PATH_SIZE], real[HOST_PATH_SIZE];
    if (!vfs_resolve(from->path, reference, path, sizeof path))
        return find_in_overlay(files, from->path, reference, where, log);
    const char *inside = NULL;
    for (int32_t source = files->source_count - 1; source >= 0 && !inside; source--) {
        inside = path_within(&files->sources[source], path);
        const vfs_file *file = inside ? vfs_lookup(files, inside) : NULL;
        if (file && (file->source != source || without_stock(inside) != inside))
            return vfs_find(files, inside, where, log);
    }
    snprintf(real, sizeof real, "%s", path);
    if (match_on_host(real) && platform_path_info(real, true).type == PATH_FILE) {
        warn_of_spelling(reference, path, real, where, log);
        return make_own_file(pool, real, real, log);
    }
    if (inside)
        return vfs_find(files, inside, where, log);
    report_error(log, where, "there is no file \"%s\". It should be at %s.", reference, path);
    return NULL;
}

const vfs_file *vfs_refer(const vfs *files, arena *pool, const vfs_file *from, const char *reference, origin where,
                          report *log) {
    return from->source == SOURCE_OWN ? refer_from_own(files, pool, from, reference, where, log)
                                      : find_in_overlay(files, from->path, reference, where, log);
}
