/* Gathers the game's files, and writes all of them or none. */
#include "author/import/importer.h"
#include "author/new/refresh.h"
#include "media/image_file.h"

#include <stdio.h>

#define PROJECT_NAME "keen"
#define LIST_OF_LOSSES "NOT_IMPORTED.txt"

bool import_add_file(importer *im, byte_writer *written, const char *path_format, ...) {
    if (written->failed || !MEM_RESERVE(im->pool.memory, im->files, im->file_capacity, im->file_count + 1)) {
        writer_free(written);
        return report_no_memory(im->log);
    }
    made_file *file = &im->files[im->file_count++];
    file->content = *written;
    va_list arguments;
    va_start(arguments, path_format);
    vsnprintf(file->path, sizeof file->path, path_format, arguments);
    va_end(arguments);
    return true;
}

bool import_add_image(importer *im, bitmap *image, const char *folder, const char *name) {
    byte_writer png = import_writer(im);
    png.bytes = image->pixels ? image_encode_png(image, im->pool.memory, &png.size) : NULL;
    png.failed = !png.bytes;
    bitmap_free(image);
    return import_add_file(im, &png, "%s/%s.png", folder, name);
}

/* ---- The folder ---- */

/* Without any slashes at its end. False if it leaves no room for the paths within it. */
static bool copy_path(char path[PLATFORM_PATH_SIZE], const char *folder) {
    bool fits = snprintf(path, PLATFORM_PATH_SIZE, "%s", folder) < PLATFORM_PATH_SIZE - IMPORT_PATH_SIZE;
    for (size_t end = strlen(path); end > 1 && path[end - 1] == '/'; end--)
        path[end - 1] = '\0';
    return fits;
}

/* Cuts the last part off a path. False if it has only one. */
static bool go_up(char *path) {
    char *slash = strrchr(path, '/');
    if (!slash || slash == path)
        return false;
    *slash = '\0';
    return true;
}

/* Leaves in `path` the nearest folder above it that exists, or itself, and counts those that do not. */
static int32_t count_missing(char *path) {
    int32_t count = 0;
    for (; platform_path_info(path, false).type == PATH_MISSING; count++)
        if (!go_up(path)) {
            snprintf(path, PLATFORM_PATH_SIZE, "%s", *path == '/' ? "/" : ".");
            return count + 1;
        }
    return count;
}

bool import_check_output(importer *im, const import_request *request) {
    char path[PLATFORM_PATH_SIZE];
    if (!copy_path(path, request->output))
        return report_error(im->log, (origin){request->output, 0}, "the path is too long. Choose a shorter one.");
    count_missing(path);
    char *inner = platform_absolute_path(im->pool.memory, path);
    char *outer = platform_absolute_path(im->pool.memory, request->source);
    size_t length = outer ? strlen(outer) : 0;
    bool is_inside = inner && outer && strncmp(inner, outer, length) == 0 && (!inner[length] || inner[length] == '/');
    bool is_known = inner && (outer || platform_path_info(request->source, true).type == PATH_MISSING);
    mem_free(im->pool.memory, inner);
    mem_free(im->pool.memory, outer);
    if (!is_known)
        return report_error(
            im->log, (origin){request->output, 0},
            "the way to this folder cannot be followed, or memory ran out. Check the folders above it.");
    return folder_check_new(request->output, im->log) &&
           (!is_inside ||
            report_error(im->log, (origin){request->output, 0},
                         "this lies within \"%s\", which an import never changes. Name a folder outside it.",
                         request->source));
}

/* `context` is the path of a folder that was empty, or one within it. */
static bool remove_entry(void *context, const char *name) {
    char *path = context;
    size_t length = strlen(path);
    if (!folder_is_harmless(NULL, name) &&
        snprintf(path + length, PLATFORM_PATH_SIZE - length, "/%s", name) < (int)(PLATFORM_PATH_SIZE - length)) {
        if (platform_path_info(path, false).type == PATH_FOLDER)
            platform_list_folder(path, remove_entry, path);
        platform_remove(path);
    }
    path[length] = '\0';
    return true;
}

static bool write_files(const importer *im, content_options options, const char *folder) {
    for (size_t i = 0; i < im->file_count; i++)
        if (!folder_add_file(folder, im->files[i].path, im->files[i].content.bytes, im->files[i].content.size, im->log))
            return false;
    options.game = folder;
    options.mod_count = 0;
    return refresh_folder(im->pool.memory, &options, PROJECT_NAME, &(int32_t){0}, im->log);
}

/* Files are named from the source's root, since the game may be shown to others. */
static bool add_list_of_losses(importer *im, const char *source) {
    if (report_count(im->log) == 0)
        return true;
    byte_writer out = import_writer(im);
    for (size_t i = 0; i < report_count(im->log); i++) {
        const char *text = report_text(im->log, i);
        const char *rest = text_after(text, source);
        bool is_within = rest && *rest && (*rest == '/' || rest[-1] == '/');
        write_format(&out, "%s\n", is_within ? rest + (*rest == '/') : text);
    }
    return import_add_file(im, &out, LIST_OF_LOSSES);
}

bool import_write_output(importer *im, const content_options *options, const import_request *request) {
    const char *folder = request->output;
    char path[PLATFORM_PATH_SIZE];
    copy_path(path, folder);
    int32_t missing = count_missing(path);
    bool ok = add_list_of_losses(im, request->source) && platform_make_folder(folder, im->log);
    /* Under the lock, and found empty, all that is in the folder is this import's own. */
    folder_lock lock = platform_lock_folder(folder);
    bool is_ours = ok && folder_check_new(folder, im->log);
    ok = is_ours && write_files(im, *options, folder);
    copy_path(path, folder);
    if (is_ours && !ok)
        platform_list_folder(folder, remove_entry, path);
    platform_unlock_folder(lock);
    platform_clear_lock(folder);
    for (; !ok && missing > 0; missing--, go_up(path))
        if (platform_path_info(path, false).type == PATH_FOLDER)
            platform_remove(path);
    return ok;
}
