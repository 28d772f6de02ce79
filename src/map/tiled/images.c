/* Finds and measures the images that a map uses. */
#include "map/tiled/reader.h"

/* In XML an image is an element of its own. In JSON its attributes are its owner's. */
static const char *source_of(const node *owner) {
    const node *element = node_child(owner, "image");
    return element ? node_string(element, "source") : node_string(owner, "image");
}

bool names_an_image(const node *owner) {
    const node *element = node_child(owner, "image");
    return *source_of(owner) || (element && node_child(element, "data"));
}

typedef struct {
    bool measured;
    int32_t width, height; /* 0 after an error */
    int32_t image;         /* the latest that was made of the file, or NONE */
} image_file;

/* Tiled goes by the size that the file has, not by the one that it noted when it last saved. */
static image_file measure(reader *r, const vfs_file *file, const node *n) {
    image_file found = {.measured = true, .image = NONE};
    if (!r->probe) {
        found.width = reader_size(r, n, node_is(n, "image") ? "width" : "imagewidth", MAX_IMAGE_SIDE);
        found.height = reader_size(r, n, node_is(n, "image") ? "height" : "imageheight", MAX_IMAGE_SIDE);
        return found;
    }
    size_t size;
    char *bytes = vfs_read(r->files, file, MAX_FILE_BYTES, &size, r->log);
    const char *flaw = bytes ? r->probe->image(bytes, size, &found.width, &found.height) : NULL;
    mem_free(vfs_memory(r->files), bytes);
    if (flaw) {
        report_error(r->log, reader_at(r, n), "%s: %s", file->display, flaw);
        found.width = 0;
    }
    return found;
}

int32_t read_image(reader *r, const node *owner) {
    const node *element = node_child(owner, "image"), *n = element ? element : owner;
    const char *source = source_of(owner);
    if (!*source && names_an_image(owner))
        reader_error(r, owner, "holds its image inside the file. Save the image as a PNG, and choose that in Tiled.");
    const vfs_file *file = *source ? vfs_refer(r->files, r->pool, r->file, source, reader_at(r, n), r->log) : NULL;
    image_file *known =
        file ? report_if_null(r->log, memo_entry(&r->image_memo, &r->scratch, file->path, sizeof *known)) : NULL;
    if (known && !known->measured && reader_note_file(r, file))
        *known = measure(r, file, n);
    if (!known || known->width == 0 || known->height == 0)
        return NONE;
    map_colour key = reader_colour(r, n, element ? "trans" : "transparentcolor", (map_colour){0});
    if (known->image != NONE && memcmp(&r->images[known->image].key, &key, sizeof key) == 0)
        return known->image;
    map_image made = {file, known->width, known->height, key.alpha != 0, key};
    if (MEM_APPEND(r->pool->memory, r->images, r->map->image_count, r->image_capacity, made))
        return known->image = r->map->image_count - 1;
    report_no_memory(r->log);
    return NONE;
}
