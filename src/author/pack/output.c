/* Writes the zip or the folder. Each is marked, so that packing again replaces it and never any other file. */
#include "author/folders.h"
#include "author/pack/packer.h"
#include "base/hash.h"
#include "base/write_text.h"
#include "files/path.h"
#include "files/vfs.h"

#include <inttypes.h>

#define ZIP_COMMENT "Packed by Pogo"

enum { COMMENT_SIZE = sizeof ZIP_COMMENT - 1, HASH_DIGITS = 16 };

static bool refuse(packer *p, const char *path) {
    return report_error(p->log, (origin){path, 0},
                        "nothing was written, since this is not as \"pogo pack\" left it. Move it away, or choose "
                        "another name with -o.");
}

static bool check_zip(packer *p, const char *path) {
    path_info info = platform_path_info(path, true);
    if (!platform_check_writable(path, p->log))
        return false;
    if (info.type != PATH_FILE || info.size == 0)
        return true;
    size_t size;
    char *bytes = platform_read_file(p->pool.memory, path, 2 * (size_t)MAX_FILE_BYTES, &size, p->log);
    bool is_ours = bytes && size > COMMENT_SIZE && strcmp(bytes + size - COMMENT_SIZE, ZIP_COMMENT) == 0;
    mem_free(p->pool.memory, bytes);
    return is_ours || refuse(p, path);
}

/* A zip ends in the size of its comment, and then the comment. */
static bool write_zip(packer *p, const char *path) {
    byte_writer zip = {.memory = p->pool.memory};
    bool ok = pack_zip(p, path, &p->out, &zip);
    if (ok) {
        zip.size -= 2;
        write_word(&zip, COMMENT_SIZE, 2);
        write_raw(&zip, ZIP_COMMENT, COMMENT_SIZE);
        ok = zip.failed ? report_no_memory(p->log) : platform_write_file(path, zip.bytes, zip.size, p->log);
    }
    writer_free(&zip);
    return ok;
}

static bool is_litter(void *context, const char *name) {
    (void)context;
    return vfs_is_litter(name, strlen(name));
}

static bool is_unchanged(packer *p, const char *path, uint64_t hash) {
    size_t size;
    bool is_file = platform_path_info(path, false).type == PATH_FILE;
    char *bytes = is_file ? platform_read_file(p->pool.memory, path, MAX_FILE_BYTES, &size, p->log) : NULL;
    bool same = bytes && hash_bytes(HASH_START, bytes, size) == hash;
    mem_free(p->pool.memory, bytes);
    return same;
}

/* Lists the paths of the files that are left of an earlier pack, and fails if one was changed since. Each line of its
 * list is a hash, a space and a name. */
static bool list_earlier(packer *p, const char *folder, pack_files *earlier) {
    const char *list = pack_path(p, folder, PACK_LIST);
    if (!list)
        return false;
    if (platform_path_info(list, true).type == PATH_MISSING)
        return platform_path_info(folder, false).type == PATH_MISSING ||
               platform_list_folder(folder, is_litter, NULL) == 0 || refuse(p, folder);
    size_t size;
    char *text = platform_read_file(p->pool.memory, list, MAX_FILE_BYTES, &size, p->log);
    bool ok = text != NULL;
    for (char *line = text, *end; ok && (end = strchr(line, '\n')) && end - line > HASH_DIGITS + 1; line = end + 1) {
        char *name = line + HASH_DIGITS + 1;
        *end = '\0';
        vfs_tidy_path(name);
        const char *path = pack_path(p, folder, name);
        if (path && (*name == '.' || platform_path_info(path, false).type == PATH_MISSING))
            continue;
        ok = path && (is_unchanged(p, path, strtoull(line, NULL, 16)) || refuse(p, path)) &&
             pack_add(p, earlier, (zip_input){path});
    }
    mem_free(p->pool.memory, text);
    return ok;
}

/* The folder may hold the user's own files too, such as a mod beside the page. */
static bool make_room(packer *p, const char *folder) {
    pack_files earlier = {0};
    if (!list_earlier(p, folder, &earlier))
        return false;
    if (earlier.count > 0)
        qsort(earlier.items, earlier.count, sizeof *earlier.items, compare_by_names);
    for (size_t i = 0; i < p->out.count; i++) {
        zip_input wanted = {pack_path(p, folder, p->out.items[i].name)};
        if (!wanted.name)
            return false;
        if (platform_path_info(wanted.name, false).type != PATH_MISSING &&
            !(earlier.count > 0 && bsearch(&wanted, earlier.items, earlier.count, sizeof wanted, compare_by_names)))
            return refuse(p, wanted.name);
    }
    for (size_t i = 0; i < earlier.count; i++)
        if (!platform_remove(earlier.items[i].name))
            return report_error(p->log, (origin){earlier.items[i].name, 0},
                                "cannot replace the file. Close the game if it is running, and pack again.");
    return platform_make_folder(folder, p->log);
}

static bool write_list(packer *p, const char *folder) {
    byte_writer list = {.memory = p->pool.memory};
    for (const zip_input *file = p->out.items; file < p->out.items + p->out.count; file++)
        write_format(&list, "%016" PRIx64 " %s\n", hash_bytes(HASH_START, file->bytes, file->size), file->name);
    const char *path = pack_path(p, folder, PACK_LIST);
    bool ok =
        path && (list.failed ? report_no_memory(p->log) : platform_write_file(path, list.bytes, list.size, p->log));
    writer_free(&list);
    return ok;
}

static bool write_into(packer *p, const char *folder, const zip_input *file) {
    const char *path = pack_path(p, folder, file->name);
    if (!path)
        return false;
    if (folder_add_file(folder, file->name, file->bytes, file->size, p->log))
        return !file->is_program || platform_make_executable(path, p->log);
    platform_remove(path); /* or the next pack would take its part for a change of the user's */
    return false;
}

bool pack_check_output(packer *p, const char *path) {
    return vfs_has_type(path, "zip") ? check_zip(p, path) : list_earlier(p, path, &(pack_files){0});
}

bool pack_write_output(packer *p, const char *path) {
    if (vfs_has_type(path, "zip"))
        return write_zip(p, path);
    bool ok = make_room(p, path) && write_list(p, path);
    for (size_t i = 0; ok && i < p->out.count; i++)
        ok = write_into(p, path, &p->out.items[i]);
    return ok;
}
