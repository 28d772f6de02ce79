/* media_files.c: every image, font, panel, sound and tune is decoded to its end. */
#include "author/check/checker.h"
#include "media/check.h"

/* A path that names no file has been reported where it was given. */
static void check_file(checker *c, const char *path, media_check *check) {
    const vfs *files = content_files(c->game);
    const vfs_file *file = path && !must_stop(c) ? vfs_lookup(files, path) : NULL;
    size_t size = 0;
    char *bytes = file ? vfs_read(files, file, MAX_FILE_BYTES, &size, c->log) : NULL;
    if (bytes)
        check(c->memory, bytes, size, file->display, c->log);
    mem_free(vfs_memory(files), bytes);
}

/* Many levels may share one. */
static void check_tune(checker *c, const char *path) {
    if (path && !is_told(c, (origin){path, 0}, "music"))
        check_file(c, path, media_check_music);
}

void check_named_tune(checker *c, const char *path, origin where) {
    const vfs_file *file = is_told(c, where, "") ? NULL : vfs_find(content_files(c->game), path, where, c->log);
    check_tune(c, file ? file->path : NULL);
}

bool measure_image(checker *c, const char *path, int32_t *width, int32_t *height) {
    const vfs *files = content_files(c->game);
    const vfs_file *file = path && c->probe ? vfs_lookup(files, path) : NULL;
    size_t size = 0;
    char *bytes = file ? vfs_read(files, file, MAX_FILE_BYTES, &size, c->log) : NULL;
    bool is_good = bytes && !c->probe->image(bytes, size, width, height);
    mem_free(vfs_memory(files), bytes);
    return is_good;
}

void check_media_files(checker *c) {
    const presentation *shown = content_presentation(c->game);
    vfs_listing images;
    int32_t width, height;
    if (!vfs_list(content_files(c->game), &c->pool, "", "png jpg jpeg bmp gif", &images, c->log))
        return;
    /* A bad header is reported by whatever refers to the image. */
    for (size_t i = 0; i < images.count; i++)
        if (measure_image(c, images.files[i]->path, &width, &height))
            check_file(c, images.files[i]->path, media_check_image);
    check_file(c, shown->font, media_check_font);
    check_file(c, shown->panel, media_check_panel);
    for (int32_t i = 0; i < c->defs->sound_count; i++)
        check_file(c, c->defs->sounds[i].path, media_check_effect);
    check_tune(c, shown->title_screen.music);
    check_tune(c, shown->story.music);
    check_tune(c, shown->ending.music);
    for (int32_t i = 0; i < shown->level_count; i++)
        check_tune(c, shown->levels[i].music);
}
