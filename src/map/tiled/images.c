/* Finds and measures the images that a map uses. */
#include "map/tiled/reader.h"

#include <string.h>

/* In XML an image is an element of its own. In JSON its attributes are its owner's. */
static const char *source_of(const node *owner) {
    const node *element = node_child(owner, "image");
    const char *source = element ? node_attribute(element, "source") : node_attribute(owner, "image");
    return source && *source ? source : NULL;
}

static bool is_embedded(const node *owner) {
    const node *element = node_child(owner, "image");
    return element && node_child(element, "data");
}

bool names_an_image(const node *owner) {
    return source_of(owner) || is_embedded(owner);
}

typedef struct {
    int32_t width, height; /* 0 after an error */
    int32_t image;         /* the latest that was made of the file, or NONE */
} measured_file;

/* Tiled goes by the size that the file has, not by the one that it noted when it last saved. */
static measured_file *measure(reader *r, const vfs_file *file, const node *n) {
    measured_file *known = memo_find(&r->image_memo, file->path);
    if (known)
        return known;
    known = arena_copy(&r->scratch, &(measured_file){.image = NONE}, 1, sizeof *known);
    if (!known)
        report_no_memory(r->log);
    if (!known || !memo_add(r, &r->image_memo, file->path, known) || !reader_note_file(r, file))
        return NULL;
    if (!r->probe) {
        known->width = reader_size(r, n, node_is(n, "image") ? "width" : "imagewidth", MAX_IMAGE_SIDE);
        known->height = reader_size(r, n, node_is(n, "image") ? "height" : "imageheight", MAX_IMAGE_SIDE);
        return known;
    }
    size_t size;
    char *bytes = vfs_read(r->files, file, MAX_FILE_BYTES, &size, r->log);
    const char *flaw = bytes ? r->probe->image(bytes, size, &known->width, &known->height) : NULL;
    mem_free(vfs_memory(r->files), bytes);
    if (flaw) {
        report_error(r->log, reader_at(r, n), "%s: %s", file->display, flaw);
        known->width = 0;
    }
    return known;
}

static bool same_key(const map_image *a, const map_image *b) {
    return a->has_key == b->has_key && memcmp(&a->key, &b->key, sizeof a->key) == 0;
}

int32_t read_image(reader *r, const node *owner) {
    const node *element = node_child(owner, "image"), *n = element ? element : owner;
    const char *source = source_of(owner);
    if (!source && is_embedded(owner))
        reader_error(r, owner, "holds its image inside the file. Save the image as a PNG, and choose that in Tiled.");
    const vfs_file *file = source ? vfs_refer(r->files, r->pool, r->file, source, reader_at(r, n), r->log) : NULL;
    measured_file *known = file ? measure(r, file, n) : NULL;
    if (!known || known->width == 0 || known->height == 0)
        return NONE;
    map_colour key = reader_colour(r, n, element ? "trans" : "transparentcolor", (map_colour){0});
    map_image image = {file, known->width, known->height, key.alpha != 0, key};
    if (known->image != NONE && same_key(&r->images[known->image], &image))
        return known->image;
    if (!MEM_RESERVE(r->pool->memory, r->images, r->image_capacity, (size_t)r->map->image_count + 1)) {
        report_no_memory(r->log);
        return NONE;
    }
    r->images[r->map->image_count] = image;
    return known->image = r->map->image_count++;
}
