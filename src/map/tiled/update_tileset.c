/* Adds tiles to a collection of images. The text is patched where it must be, so that all else stays as it was. */
#include "map/tiled/update_parts.h"

#include <stdlib.h>
#include <string.h>

#define CLOSING_TAG "</tileset"

static const char *image_of(const node *tile) {
    const node *image = node_child(tile, "image");
    return image ? node_string(image, "source") : "";
}

bool tiled_visit_tiles(const vfs *files, const vfs_file *file,
                       void (*visit)(void *context, const char *class_name, const char *image), void *context,
                       report *log) {
    arena pool = {.memory = vfs_memory(files)};
    const node *root = node_read(files, &pool, file, NULL, log);
    for (const node *n = root ? root->children : NULL; n; n = n->next)
        if (node_is(n, "tile"))
            visit(context, node_string(n, node_attribute(n, "class") ? "class" : "type"), image_of(n));
    arena_free(&pool);
    return root != NULL;
}

static void write_image(byte_writer *out, const tiled_tile *tile) {
    write_format(out, "<image width=\"%d\" height=\"%d\"", tile->width, tile->height);
    tiled_write_attribute(out, "source", tile->image);
    write_format(out, "/>");
}

static long number_of(const node *n, const char *name) {
    return strtol(node_string(n, name), NULL, 10);
}

/* Of the tiles that are there, the one that this <image> shows at a wrong size. NULL if there is none. */
static const tiled_tile *resized(const node *image, const tiled_tile *tiles, int32_t count) {
    for (const tiled_tile *tile = tiles; image && tile < tiles + count; tile++)
        if (node_says(image, "source", tile->image))
            return number_of(image, "width") != tile->width || number_of(image, "height") != tile->height ? tile : NULL;
    return NULL;
}

/* Copies the text up to the tag of the tile's image, and writes that afresh. Returns the rest. */
static const char *patch_image(byte_writer *out, const char *text, const tiled_tile *tile) {
    const char *start = strstr(text, tile->image), *end = start ? strchr(start, '>') : NULL;
    while (end && start > text && *start != '<')
        start--;
    if (!end || end[-1] != '/')
        return text;
    write_raw(out, text, (size_t)(start - text));
    write_image(out, tile);
    return end + 1;
}

/* The same for the number of tiles. */
static const char *patch_count(byte_writer *out, const char *text, size_t count) {
    static const char key[] = " tilecount=";
    const char *at = strstr(text, key);
    if (!at || !at[strlen(key)])
        return text;
    at += strlen(key) + 1; /* past the quote */
    write_raw(out, text, (size_t)(at - text));
    write_format(out, "%zu", count);
    return at + strspn(at, "0123456789");
}

static const char *last_of(const char *text, const char *word) {
    const char *last = NULL;
    for (const char *at = text; (at = strstr(at, word)) != NULL; at++)
        last = at;
    return last;
}

static void patch_tileset(byte_writer *out, const char *text, const node *root, const tiled_tile *tiles,
                          int32_t count) {
    size_t total = node_count(root, "tile");
    long id = 0;
    for (int32_t i = 0; i < count; i++)
        total += tiles[i].is_new;
    write_format(out, TILED_XML_DECLARATION);
    if (strncmp(text, "<?xml", 5) == 0)
        text = strchr(strchr(text, '>'), '<');
    text = patch_count(out, text, total);
    FOR_CHILDREN (n, root) {
        const tiled_tile *tile = resized(node_child(n, "image"), tiles, count);
        text = tile ? patch_image(out, text, tile) : text;
        if (node_is(n, "tile") && number_of(n, "id") >= id && number_of(n, "id") < INT32_MAX)
            id = number_of(n, "id") + 1;
    }
    const char *end = last_of(text, CLOSING_TAG);
    write_raw(out, text, end ? (size_t)(end - text) : strlen(text));
    for (const tiled_tile *tile = tiles; end && tile < tiles + count; tile++) {
        if (!tile->is_new)
            continue;
        write_format(out, " <tile id=\"%ld\"", id++);
        tiled_write_attribute(out, "type", tile->class_name);
        write_format(out, ">\n  ");
        write_image(out, tile);
        write_format(out, "\n </tile>\n");
    }
    write_format(out, "%s", end ? end : "");
}

static const char *empty_tileset(arena *pool, const char *name) {
    byte_writer out = {.memory = pool->memory};
    write_format(&out, "<tileset version=\"1.8\"");
    tiled_write_attribute(&out, "name", name);
    write_format(&out, " tilewidth=\"16\" tileheight=\"16\" tilecount=\"0\" columns=\"0\" objectalignment=\"bottom\">\n"
                       " <grid orientation=\"orthogonal\" width=\"1\" height=\"1\"/>\n</tileset>\n");
    return writer_take_text(&out, pool);
}

bool tiled_update_tileset(arena *pool, tiled_text *tileset, const char *name, const tiled_tile *tiles, int32_t count,
                          report *log) {
    const char *text = tileset->text ? tileset->text : empty_tileset(pool, name);
    if (!text)
        return report_no_memory(log);
    const node *root = node_parse_text(pool, node_parse_xml, tileset->path, text, log);
    if (!root)
        return false;
    bool is_stale = false;
    for (int32_t i = 0; i < count; i++)
        is_stale |= tiles[i].is_new;
    FOR_CHILDREN (n, root)
        is_stale |= resized(node_child(n, "image"), tiles, count) != NULL;
    if (is_stale && (node_child(root, "image") || !strstr(text, CLOSING_TAG)))
        return report_error(log, (origin){tileset->path, root->line},
                            "actors' tiles go in a tileset of this name, but it is not a collection of images. Rename "
                            "it, and one will be made.");
    if (is_stale)
        patch_tileset(&tileset->updated, text, root, tiles, count);
    return true;
}
