/* Finds where a mod's content starts. People zip a mod's folder as often as its content, and unpack a zip into a
 * further folder. */
#include "base/names.h"
#include "files/path.h"
#include "files/source.h"

/* What stands at the top of a game or mod. */
#define TOP_FOLDERS "actors languages levels lib music replays sounds sprites tilesets"

/* Where in `path` a mod's content starts, or NULL if nothing shows that it is content. */
static const char *content_start(const vfs *files, const char *path) {
    for (const char *part = path;; part++) {
        size_t length = strcspn(part, "/");
        if (vfs_word_in(part[length] ? TOP_FOLDERS " stock" : "game.lua", part, length))
            return part;
        const vfs_entry *rival;
        if (*vfs_extension(part) && !vfs_has_type(part, DOCUMENT_TYPES) && vfs_match(files, part, &rival))
            return part;
        part += length;
        if (!*part)
            return NULL;
    }
}

/* Whether the first folder of a path must be a wrapping, even if it is named like content: "Music/music/a.ogg". */
static bool is_wrapped(const char *path) {
    char key[VFS_KEY_SIZE];
    vfs_path_key(path, key);
    size_t length = strcspn(key, "/");
    if (!key[length])
        return false;
    const char *rest = key + length + 1;
    bool is_script = vfs_has_type(rest, "lua") && !vfs_is_under(key, "actors lib");
    return (vfs_is_under(key, TOP_FOLDERS) && strncmp(key, rest, length + 1) == 0) ||
           (is_script && (text_after(rest, "actors/") || strcmp(rest, "game.lua") == 0)) ||
           (text_after(rest, "levels/") && vfs_has_type(rest, "tmx tmj"));
}

/* The length of such a wrapping with its slash, if it holds every file. Otherwise 0. */
static size_t sure_wrapping(const vfs_entries *found) {
    size_t length = found->count ? strcspn(found->items[0].file.path, "/") + 1 : 0;
    bool sure = false;
    for (size_t i = 0; i < found->count; i++) {
        if (strncmp(found->items[i].file.path, found->items[0].file.path, length) != 0)
            return 0;
        sure = sure || is_wrapped(found->items[i].file.path);
    }
    return sure ? length : 0;
}

bool vfs_find_top(vfs *files, vfs_source *source, const vfs_entries *found, report *log) {
    const char *best = NULL, *rival = NULL;
    size_t best_length = 0, best_depth = SIZE_MAX, wrapping = sure_wrapping(found);
    for (size_t i = 0; i < found->count && best_depth > 0; i++) {
        const char *path = found->items[i].file.path;
        const char *start = strlen(path) < VFS_PATH_SIZE ? content_start(files, path + wrapping) : NULL;
        size_t length = start ? (size_t)(start - path) : 0, depth = start ? 0 : SIZE_MAX;
        for (size_t at = 0; at < length; at++)
            depth += path[at] == '/';
        if (depth < best_depth) {
            best = path, best_length = length, best_depth = depth;
            rival = NULL;
        } else if (start && depth == best_depth && strncmp(path, best, length) != 0) {
            rival = path;
        }
    }
    if (!best)
        return report_error(log, (origin){source->name, 0},
                            "the mod supplies nothing. Put scripts in its actors/ folder and maps in levels/.");
    if (rival)
        return report_error(
            log, (origin){source->name, 0},
            "it holds more than one mod: see \"%s\" and \"%s\". Keep each in a folder or zip of its own.", best, rival);
    source->top = arena_copy_span(&files->pool, best, best_length);
    return source->top || report_no_memory(log);
}
