#include "author/archive/archive.h"

#include "author/check/check.h"
#include "author/folders.h"
#include "files/path.h"
#include "files/vfs.h"
#include "files/zip.h"

#include <stdio.h>
#include <string.h>

enum { MAX_NAME = 64 };

static bool is_plain_name(const char *name) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_";
    return *name && *name != '.' && name[strspn(name, plain)] == '\0' && strlen(name) <= MAX_NAME;
}

static bool zip_game(const vfs *files, arena *pool, byte_writer *zip, report *log) {
    vfs_listing all;
    if (!vfs_list(files, pool, "", NULL, &all, log))
        return false;
    zip_input *inputs = arena_alloc(pool, all.count, sizeof *inputs);
    if (!inputs)
        return report_no_memory(log);
    size_t count = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < all.count; i++) {
        const vfs_file *file = all.files[i];
        if (vfs_is_under(file->path, PAST_FOLDER))
            continue;
        zip_input *input = &inputs[count++];
        input->name = file->path;
        if (!vfs_is_audio(file)) {
            input->bytes = vfs_read(files, file, MAX_FILE_BYTES, &input->size, log);
            ok = input->bytes != NULL;
        }
    }
    ok = ok && (zip_write(inputs, count, zip) || report_no_memory(log));
    for (size_t i = 0; i < count; i++)
        mem_free(pool->memory, (void *)inputs[i].bytes);
    return ok;
}

static bool write_once(const byte_writer *zip, const char *game, const char *name, report *log) {
    char path[PLATFORM_PATH_SIZE + MAX_NAME + sizeof "/" PAST_FOLDER "/.zip"];
    snprintf(path, sizeof path, "%s/" PAST_FOLDER "/%s.zip", game, name);
    origin where = {path, 0};
    if (zip->size > MAX_FILE_BYTES)
        return report_error(log, where,
                            "it would pass the limit of %d MiB. Move unused files out of the game's folder.",
                            MAX_FILE_BYTES >> 20);
    if (platform_path_info(path, false).type != PATH_MISSING)
        return report_error(log, where, "there is such a release already, and saves may need it. Choose another name.");
    return folder_make_for(path, log) && platform_write_file(path, zip->bytes, zip->size, log);
}

bool archive_write(const allocator *memory, const content_options *options, const char *name, report *log) {
    if (!is_plain_name(name))
        return report_error(log, NOWHERE,
                            "\"%s\" cannot name a release. Use up to %d letters, digits, dots, - and _, as in \"1.0\".",
                            name, MAX_NAME);
    if (platform_path_info(options->game, true).type == PATH_FILE)
        return report_error(log, (origin){options->game, 0}, "a zip cannot be added to. Name the game's folder.");
    size_t errors = log->errors;
    content_options alone = *options;
    alone.mod_count = 0;
    content *game = content_load(memory, &alone, log);
    arena pool = {.memory = memory};
    byte_writer zip = {.memory = memory};
    bool ok = game && count_errors(game, log, NULL) == errors && zip_game(content_files(game), &pool, &zip, log) &&
              write_once(&zip, options->game, name, log);
    writer_free(&zip);
    arena_free(&pool);
    content_free(game);
    return ok;
}
