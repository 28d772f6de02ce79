#include "author/new/refresh.h"

#include "author/new/parts.h"

#include <stdio.h>

#define ANNOTATIONS_PATH STOCK_FOLDER "/pogo.lua"
/* The classes as Pogo last wrote them. Whatever differs from these is the user's. */
#define WRITTEN_TYPES_PATH STOCK_FOLDER "/last_written.xml"

static const char *folder_of(const content_options *options) {
    return options->mod_count > 0 ? options->mods[options->mod_count - 1] : options->game;
}

/* A zip, or a folder that is only wrapped around the mod, does not hold its files at their paths. */
static bool check_top(workspace *w) {
    vfs_listing all;
    if (!vfs_list(w->files, &w->pool, "", "lua " TILED_TYPES, &all, w->log))
        return false;
    bool is_top = platform_path_info(w->folder, true).type == PATH_FOLDER;
    for (size_t i = 0; is_top && i < all.count; i++) {
        if (!workspace_owns(w, all.files[i]))
            continue;
        const char *path = workspace_format(w, "%s/%s", w->folder, all.files[i]->path);
        is_top = path && platform_path_info(path, true).type == PATH_FILE;
        break;
    }
    return is_top || report_error(w->log, (origin){w->folder, 0},
                                  "Pogo cannot write here. Name the folder that holds actors/ or levels/, not a zip or "
                                  "a folder around it.");
}

/* Of several, the first that Pogo has written to, else the first. */
static bool read_project(workspace *w, tiled_text *project) {
    vfs_listing all;
    if (!vfs_list(w->files, &w->pool, "", &TILED_PROJECT_EXTENSION[1], &all, w->log))
        return false;
    for (size_t i = 0; i < all.count; i++) {
        tiled_text found;
        if (!workspace_owns(w, all.files[i]) || strchr(all.files[i]->path, '/'))
            continue;
        if (!workspace_read(w, all.files[i]->path, &found))
            return false;
        bool is_ours = found.text && strstr(found.text, TILED_FACING_ENUM);
        if (is_ours || !project->path)
            *project = found;
        if (is_ours)
            break;
    }
    return project->path || workspace_read(w, workspace_format(w, "%s" TILED_PROJECT_EXTENSION, w->name), project);
}

/* The record goes last, so a run that is cut short takes nothing of the user's for Pogo's. */
static bool refresh_classes(workspace *w) {
    tiled_text project = {0}, object_types = {0}, written = {0};
    tiled_types types;
    bool ok = read_project(w, &project) && workspace_read(w, OBJECT_TYPES_PATH, &object_types) &&
              workspace_read(w, WRITTEN_TYPES_PATH, &written) &&
              (list_tiled_types(content_definitions(w->game), &w->pool, &types) || report_no_memory(w->log)) &&
              tiled_update_types(&w->pool, &types, &project, &object_types, &written, OBJECT_TYPES_PATH, w->log) &&
              workspace_store(w, &project) && workspace_store(w, &object_types) && workspace_store(w, &written);
    writer_free(&project.updated);
    writer_free(&object_types.updated);
    writer_free(&written.updated);
    return ok;
}

static bool refresh_annotations(workspace *w, const content_options *options) {
    tiled_text file = {workspace_format(w, "%s/" ANNOTATIONS_PATH, w->folder), NULL, {.memory = w->pool.memory}};
    write_annotations(&file.updated, content_definitions(w->game), options);
    bool ok = file.path && workspace_store(w, &file);
    writer_free(&file.updated);
    return ok;
}

/* The game beneath a mod may load only with the mod, and its faults are not this one's. */
static bool refresh_tiles(workspace *w, content_options options) {
    if (options.mod_count == 0)
        return refresh_actor_tiles(w, NULL);
    options.mod_count--;
    options.checking = true;
    report ignored = {.memory = w->pool.memory};
    content *beneath = content_load(w->pool.memory, &options, &ignored);
    bool ok =
        report_end_trial(&ignored, w->log) && refresh_actor_tiles(w, beneath ? content_definitions(beneath) : NULL);
    content_free(beneath);
    return ok;
}

/* Why the game did not load goes to `faults`. */
static bool refresh(workspace *w, content_options options, report *faults) {
    options.print = NULL;
    content *game = content_load(w->pool.memory, &options, faults);
    w->game = game;
    w->files = game ? content_files(game) : NULL;
    bool ok = game && check_top(w) &&
              (*w->name || name_after_folder(w->folder, w->name, (char[TITLE_SIZE]){0}, w->log)) &&
              refresh_classes(w) && refresh_annotations(w, &options) && refresh_tiles(w, options);
    content_free(game);
    arena_free(&w->pool);
    return ok;
}

bool refresh_folder(const allocator *memory, const content_options *options, const char *name, int32_t *written,
                    report *log) {
    workspace w = {{.memory = memory}, folder_of(options), .log = log};
    snprintf(w.name, sizeof w.name, "%s", name ? name : "");
    bool ok = refresh(&w, *options, log);
    *written = w.written;
    return ok;
}

void refresh_watched(const allocator *memory, const content_options *options, report *log) {
    content_options part = *options;
    for (part.mod_count = 0; part.mod_count <= options->mod_count; part.mod_count++) {
        char path[PLATFORM_PATH_SIZE];
        if (snprintf(path, sizeof path, "%s/" ANNOTATIONS_PATH, folder_of(&part)) >= (int)sizeof path ||
            platform_path_info(path, true).type != PATH_FILE)
            continue;
        report ignored = {.memory = memory};
        refresh(&(workspace){{.memory = memory}, folder_of(&part), .log = log}, part, &ignored);
        report_clear(&ignored);
    }
}
