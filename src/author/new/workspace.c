/* workspace.c: reading and writing in the folder that is being refreshed. The overlay hides stock/, so it is not used.
 */
#include "author/new/parts.h"
#include "base/utf8.h"

const char *workspace_format(workspace *w, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = report_if_null(w->log, arena_vformat(&w->pool, format, arguments));
    va_end(arguments);
    if (!text || strlen(text) < PLATFORM_PATH_SIZE)
        return text;
    report_error(w->log, (origin){w->folder, 0}, "the path is too long. Choose a shorter one.");
    return NULL;
}

bool workspace_owns(const workspace *w, const vfs_file *file) {
    return file->source == vfs_source_count(w->files) - 1;
}

bool workspace_read(workspace *w, const char *path, tiled_text *file) {
    *file = (tiled_text){path ? workspace_format(w, "%s/%s", w->folder, path) : NULL, NULL, {.memory = w->pool.memory}};
    if (!file->path || platform_path_info(file->path, true).type == PATH_MISSING)
        return file->path != NULL;
    size_t size = 0;
    char *text = platform_read_file(w->pool.memory, file->path, MAX_LUA_BYTES, &size, w->log);
    text = text ? utf8_from_file(w->pool.memory, text, &size, file->path, w->log) : NULL;
    if (!text)
        return false;
    file->text = arena_copy_span(&w->pool, text, size);
    mem_free(w->pool.memory, text);
    return file->text || report_no_memory(w->log);
}

static bool holds(const workspace *w, const char *path, const void *bytes, size_t size) {
    report ignored = {.memory = w->pool.memory};
    size_t old_size = 0;
    char *old = platform_read_file(w->pool.memory, path, size, &old_size, &ignored);
    bool is_same = old && old_size == size && memcmp(old, bytes, size) == 0;
    mem_free(w->pool.memory, old);
    report_clear(&ignored);
    return is_same;
}

bool workspace_write(workspace *w, const char *path, const void *bytes, size_t size) {
    if (holds(w, path, bytes, size))
        return true;
    bool ok = folder_make_for(path, w->log) && platform_write_file(path, bytes, size, w->log);
    w->written += ok;
    return ok;
}

bool workspace_store(workspace *w, const tiled_text *file) {
    const byte_writer *text = &file->updated;
    if (text->failed)
        return report_no_memory(w->log);
    return text->size == 0 || workspace_write(w, file->path, text->bytes, text->size);
}
