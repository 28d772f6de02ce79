/* Gathers the game's files, and writes all of them or none. */
#include "author/import/importer.h"
#include "author/new/refresh.h"
#include "media/image_file.h"

#include <errno.h>
#include <stdio.h>

#define PROJECT_NAME "keen"
/* The game is made in this hidden folder, and then moved. The next import clears one that a killed import left. */
#define DRAFT ".pogo-import"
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

/* The folder itself if it exists, or else the nearest above it that does. False if its path leaves no room for those
 * within it. */
static bool find_nearest(char path[PLATFORM_PATH_SIZE], const char *folder) {
    bool fits = snprintf(path, PLATFORM_PATH_SIZE, "%s", folder) < PLATFORM_PATH_SIZE - 2 * IMPORT_PATH_SIZE;
    platform_use_slashes(path);
    while (platform_path_info(path, false).type == PATH_MISSING) {
        char *slash = strrchr(path, '/');
        if (!slash || slash == path) {
            snprintf(path, PLATFORM_PATH_SIZE, "%s", slash ? "/" : ".");
            break;
        }
        *slash = '\0';
    }
    if (*path && strcmp(path + 1, ":") == 0) /* which to Windows is a drive's current folder, and not its root */
        text_append(path, PLATFORM_PATH_SIZE, "/");
    return fits;
}

bool import_check_output(importer *im, const import_request *request) {
    char path[PLATFORM_PATH_SIZE];
    if (!find_nearest(path, request->output))
        return report_error(im->log, (origin){request->output, 0}, "the path is too long. Choose a shorter one.");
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

/* Removes an entry of the folder at `context`, with all that it holds. The path has PLATFORM_PATH_SIZE bytes. */
static bool remove_entry(void *context, const char *name) {
    char *path = context;
    size_t length = strlen(path);
    if (snprintf(path + length, PLATFORM_PATH_SIZE - length, "/%s", name) < (int)(PLATFORM_PATH_SIZE - length)) {
        if (platform_path_info(path, false).type == PATH_FOLDER)
            platform_list_folder(path, remove_entry, path);
        platform_remove(path);
    }
    path[length] = '\0';
    return true;
}

static bool remove_unless_harmless(void *path, const char *name) {
    return folder_is_harmless(NULL, name) || remove_entry(path, name);
}

typedef struct {
    const char *from, *to;
    report *log;
} move_job;

static bool move(const char *from, const char *to, report *log) {
    return rename(from, to) == 0 ||
           report_error(log, (origin){to, 0}, "cannot move the game here: %s.", strerror(errno));
}

static bool move_entry(void *context, const char *name) {
    const move_job *job = context;
    char from[2 * PLATFORM_PATH_SIZE], to[sizeof from];
    snprintf(from, sizeof from, "%s/%s", job->from, name);
    snprintf(to, sizeof to, "%s/%s", job->to, name);
    return move(from, to, job->log);
}

/* A new folder appears in one step. One that exists may be a shell's own or hold Git's files, so it stays, and takes
 * the draft's few entries. */
static bool move_into_place(const char *draft, const char *folder, report *log) {
    char path[PLATFORM_PATH_SIZE];
    snprintf(path, sizeof path, "%s", folder);
    platform_use_slashes(path);
    for (size_t end = strlen(path); end > 1 && path[end - 1] == '/'; end--)
        path[end - 1] = '\0';
    if ((strchr(path, '/') && !folder_make_for(path, log)) || !folder_check_new(path, log))
        return false;
    if (platform_path_info(path, false).type == PATH_MISSING)
        return move(draft, path, log);
    int failure = platform_list_folder(draft, move_entry, &(move_job){draft, path, log});
    if (failure > 0)
        report_error(log, (origin){draft, 0}, "cannot read the folder: %s.", strerror(failure));
    if (failure)
        platform_list_folder(folder, remove_unless_harmless, path);
    return !failure;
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
    char home[PLATFORM_PATH_SIZE], draft[sizeof home + sizeof DRAFT];
    find_nearest(home, request->output); /* which is on the same disk, so that the draft can be moved */
    snprintf(draft, sizeof draft, "%s/" DRAFT, home);
    /* Under the lock, no other import is at work on the draft. */
    folder_lock lock = platform_lock_folder(home);
    remove_entry(home, DRAFT);
    bool ok = (platform_path_info(draft, false).type == PATH_MISSING ||
               report_error(im->log, (origin){draft, 0}, "an earlier import left this. Delete it.")) &&
              add_list_of_losses(im, request->source) && write_files(im, *options, draft) &&
              move_into_place(draft, request->output, im->log);
    remove_entry(home, DRAFT);
    platform_unlock_folder(lock);
    platform_clear_lock(home);
    return ok;
}
