#include "game/outputs.h"

#include "base/platform.h"
#include "files/vfs.h"
#include "game/replay.h"
#include "map/map.h"

#include <stdio.h>

#define PNG_SIGNATURE "\x89PNG\r\n\x1A\n"
#define TRACE_START "{\"tick\":"

typedef struct {
    char bytes[PNG_MARK_AT + PNG_MARK_SIZE];
} file_start;

static file_start read_start(const char *path) {
    file_start start = {""};
    FILE *file = fopen(path, "rb");
    if (file) {
        size_t size = fread(start.bytes, 1, sizeof start.bytes, file);
        memset(start.bytes + size, 0, sizeof start.bytes - size);
        fclose(file);
    }
    return start;
}

static bool has_contents(const char *path) {
    path_info info = platform_path_info(path, true);
    return info.type == PATH_FILE && info.size > 0;
}

static bool refuse(const char *path, const char *reason, report *log) {
    return report_error(log, (origin){path, 0},
                        "the file was not overwritten, since %s. Choose another name, or give --force.", reason);
}

/* Whether `path` is `place` or lies under it. When memory runs out, the safe answer is yes. */
static bool is_within(const char *path, const char *place, report *log) {
    char *inner = platform_absolute_path(log->memory, path), *outer = platform_absolute_path(log->memory, place);
    size_t length = outer ? strlen(outer) : 0;
    bool within = !inner || !outer || (strncmp(inner, outer, length) == 0 && (!inner[length] || inner[length] == '/'));
    mem_free(log->memory, inner);
    mem_free(log->memory, outer);
    return within;
}

static bool check_picture(content *game, const char *path, report *log) {
    file_start start = read_start(path);
    if (memcmp(start.bytes, PNG_SIGNATURE, strlen(PNG_SIGNATURE)) != 0)
        return refuse(path, "it is not a PNG", log);
    if (memcmp(start.bytes + PNG_MARK_AT, PNG_MARK, PNG_MARK_SIZE) == 0)
        return true;
    const vfs *files = content_files(game);
    for (int32_t source = 0; source < vfs_source_count(files); source++)
        if (is_within(path, vfs_source_name(files, source), log))
            return refuse(path, "it is part of the game or of a mod", log);
    return true;
}

bool output_check(content *game, const char *path, output_type type, bool force, report *log) {
    if (!platform_check_writable(path, log))
        return false;
    if (force || !has_contents(path))
        return true;
    if (type == OUTPUT_PICTURE)
        return check_picture(game, path, log);
    if (type == OUTPUT_TRACE)
        return memcmp(read_start(path).bytes, TRACE_START, strlen(TRACE_START)) == 0 ||
               refuse(path, "it is not a trace", log);
    return stored_may_replace(log->memory, path, type == OUTPUT_SAVE ? STORED_SAVE : STORED_REPLAY, log);
}

bool output_check_picture(content *game, const char *level_name, const char *path, bool force, report *log) {
    if (!output_check(game, path, OUTPUT_PICTURE, force, log))
        return false;
    if (force || !has_contents(path))
        return true;
    report repeated = {.memory = log->memory}; /* the work itself will tell what is wrong with the map */
    content_level *loaded = content_load_map(game, level_name, &repeated);
    bool spare = report_end_trial(&repeated, log);
    for (size_t i = 0; spare && loaded && i < loaded->map->files.count; i++) {
        const vfs_file *file = loaded->map->files.files[i];
        spare = file->source != SOURCE_OWN || !is_within(path, file->path, log) || refuse(path, "the map uses it", log);
    }
    content_level_free(loaded);
    return spare;
}

bool output_spares_win(content *game, const play *p, const char *path, report *log) {
    return play_world(p)->now.status == STATUS_WON || !has_contents(path) || !replay_is_win(log->memory, game, path) ||
           refuse(path, "it holds a win and this attempt is none", log);
}

recording_result output_record(content *game, play *p, const char *path, bool force, report *log) {
    report reason = {.memory = log->memory};
    if (force || output_spares_win(game, p, path, &reason))
        return replay_write(p, path, force ? OVERWRITE_ANY : OVERWRITE_GOOD, log) ? RECORDING_WRITTEN
                                                                                  : RECORDING_FAILED;
    report_warning(log, NOWHERE, "%s", report_first_error(&reason));
    report_clear(&reason);
    return RECORDING_WIN_KEPT;
}
