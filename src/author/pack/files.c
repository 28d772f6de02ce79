/* Gathers the files to pack. */
#include "author/pack/packer.h"
#include "base/platform.h"
#include "base/write_text.h"
#include "files/path.h"
#include "files/vfs.h"

#include <stdio.h>
#include <string.h>

/* What editors, painters and composers work from or leave behind. Pogo reads none of these. */
#define AUTHORS_TYPES                                                                                                  \
    "tiled-session world ase aseprite xcf psd kra ora pxo blend aup aup3 flp mmp mmpz rpp py pyc sh "                  \
    "bak orig swp tmp zip 7z rar tar gz"

char *pack_path(packer *p, const char *folder, const char *name) {
    return report_if_null(p->log, arena_format(&p->pool, "%s/%s", folder, name));
}

bool pack_add(packer *p, pack_files *to, zip_input file) {
    if (to->count == to->capacity) {
        zip_input *more = arena_alloc(&p->pool, 2 * to->capacity + 8, sizeof *more);
        if (!more)
            return report_no_memory(p->log);
        if (to->count > 0)
            memcpy(more, to->items, to->count * sizeof *more);
        *to = (pack_files){more, to->count, 2 * to->capacity + 8};
    }
    file.name = arena_copy_text(&p->pool, file.name);
    if (!file.name)
        return report_no_memory(p->log);
    to->items[to->count++] = file;
    return true;
}

/* Takes over bytes, which are NULL after an error. */
static bool keep(packer *p, char *bytes, zip_input *file) {
    if (!bytes)
        return false;
    file->bytes = arena_copy(&p->pool, bytes, file->size + 1, 1);
    mem_free(p->pool.memory, bytes);
    return file->bytes || report_no_memory(p->log);
}

bool pack_add_written(packer *p, pack_files *to, const char *name, byte_writer *written) {
    zip_input file = {name, .size = written->size};
    file.bytes = writer_take_text(written, &p->pool);
    return file.bytes ? pack_add(p, to, file) : report_no_memory(p->log);
}

bool pack_zip(packer *p, const char *name, const pack_files *files, byte_writer *zip) {
    if (!zip_write(files->items, files->count, zip))
        return report_no_memory(p->log);
    return zip->size <= MAX_FILE_BYTES ||
           report_error(p->log, (origin){name, 0},
                        "it would pass the limit of %d MiB. Move unused files out, or compress the music.",
                        MAX_FILE_BYTES >> 20);
}

bool pack_add_zip(packer *p, pack_files *to, const char *name, const pack_files *files) {
    byte_writer zip = {.memory = p->pool.memory};
    bool ok = pack_zip(p, name, files, &zip) && pack_add_written(p, to, name, &zip);
    writer_free(&zip);
    return ok;
}

bool pack_read_runtime(packer *p, const char *name, zip_input *file) {
    const char *path = pack_path(p, p->runtime, name);
    *file = (zip_input){name};
    if (path && platform_path_info(path, true).type == PATH_MISSING)
        return report_error(p->log, (origin){path, 0},
                            "the runtime lacks this file. Build it again with \"tools/runtime.sh %s\".",
                            strrchr(p->runtime, '/') + 1);
    return path && keep(p, platform_read_file(p->pool.memory, path, MAX_FILE_BYTES, &file->size, p->log), file);
}

/* Whether it lies in the output of an earlier pack, as after `-o dist` from within a game's own folder. */
static bool is_packed_already(const vfs *files, const vfs_file *file) {
    char path[PLATFORM_PATH_SIZE + sizeof PACK_LIST];
    bool is_game = file->source == SOURCE_GAME;
    int length = snprintf(path, PLATFORM_PATH_SIZE, "%s%s%s", is_game ? vfs_source_name(files, SOURCE_GAME) : "",
                          is_game ? "/" : "", file->display);
    if (length >= PLATFORM_PATH_SIZE)
        return false;
    for (char *own = path + (size_t)length - strlen(file->path), *slash; (slash = strrchr(own, '/')); *slash = '\0') {
        memcpy(slash + 1, PACK_LIST, sizeof PACK_LIST);
        if (platform_path_info(path, true).type == PATH_FILE)
            return true;
    }
    return false;
}

static bool is_for_players(const vfs *files, const vfs_file *file) {
    if (file->source == SOURCE_GAME && vfs_is_under(file->path, PAST_FOLDER))
        return vfs_has_type(file->path, "zip");
    return !vfs_has_type(file->path, AUTHORS_TYPES) && file->path[strlen(file->path) - 1] != '~' &&
           !is_packed_already(files, file);
}

static bool read_listed(packer *p, const vfs *files, int32_t source, pack_files *to) {
    vfs_listing all;
    bool ok = vfs_list(files, &p->pool, "", NULL, &all, p->log);
    for (size_t i = 0; ok && i < all.count; i++) {
        const vfs_file *file = all.files[i];
        zip_input input = {file->path};
        if (file->source == source && is_for_players(files, file))
            ok = keep(p, vfs_read(files, file, MAX_FILE_BYTES, &input.size, p->log), &input) && pack_add(p, to, input);
    }
    return ok;
}

bool pack_read_source(packer *p, int32_t source, pack_files *to) {
    const vfs *whole = content_files(p->game);
    const char **mods = arena_alloc(&p->pool, (size_t)source, sizeof *mods);
    if (!mods)
        return report_no_memory(p->log);
    for (int32_t i = 0; i < source; i++)
        mods[i] = vfs_source_name(whole, i + 1);
    vfs *files = vfs_open(p->pool.memory, vfs_source_name(whole, SOURCE_GAME), mods, (size_t)source, p->log);
    bool ok = files && read_listed(p, files, source, to);
    vfs_close(files);
    return ok;
}
