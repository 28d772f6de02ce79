/* Adds tiles to a collection of images. The text is patched where it must be, so that all else stays as it was. */
#include "map/tiled/node.h"
#include "map/tiled/update.h"

#include <expat.h>
#include <inttypes.h>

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

/* Expat goes over the text again, to tell where the tags of its nodes lie. */
typedef struct {
    XML_Parser expat;
    const char *text;
    size_t copied; /* the text before this has been written or replaced */
    byte_writer *out;
    const node *root, *child; /* the child is the one that is open, or the next */
    const tiled_tile *tiles, *to_resize;
    int32_t count, depth;
} patcher;

/* Copies the text up to the tag that Expat is at. */
static void copy_to_tag(patcher *p) {
    size_t start = (size_t)XML_GetCurrentByteIndex(p->expat);
    write_raw(p->out, p->text + p->copied, start - p->copied);
    p->copied = start;
}

/* Passes over that tag, and returns whether it closes itself. */
static bool drop_tag(patcher *p) {
    copy_to_tag(p);
    p->copied += (size_t)XML_GetCurrentByteCount(p->expat);
    return p->text[p->copied - 2] == '/';
}

/* The file is written as UTF-8, whatever it was. */
static void XMLCALL drop_declaration(void *context, const char *version, const char *encoding, int standalone) {
    (void)version, (void)encoding, (void)standalone;
    patcher *p = context;
    drop_tag(p);
    p->copied += p->text[p->copied] == '\n';
}

static void write_new_tiles(const patcher *p) {
    int64_t id = 0;
    FOR_CHILDREN (n, p->root)
        if (node_is(n, "tile") && number_of(n, "id") >= id && number_of(n, "id") < INT32_MAX)
            id = number_of(n, "id") + 1;
    for (const tiled_tile *tile = p->tiles; tile < p->tiles + p->count; tile++) {
        if (!tile->is_new)
            continue;
        write_format(p->out, " <tile id=\"%" PRId64 "\"", id++);
        tiled_write_attribute(p->out, "type", tile->class_name);
        write_format(p->out, ">\n  <image width=\"%d\" height=\"%d\"", tile->width, tile->height);
        tiled_write_attribute(p->out, "source", tile->image);
        write_format(p->out, "/>\n </tile>\n");
    }
}

static void patch_root(patcher *p, const char **attributes) {
    size_t total = node_count(p->root, "tile");
    for (int32_t i = 0; i < p->count; i++)
        total += p->tiles[i].is_new;
    bool is_empty = drop_tag(p);
    write_format(p->out, "<tileset");
    for (; *attributes; attributes += 2) {
        if (strcmp(attributes[0], "tilecount") == 0)
            write_format(p->out, " tilecount=\"%zu\"", total);
        else
            tiled_write_attribute(p->out, attributes[0], attributes[1]);
    }
    write_format(p->out, ">");
    if (is_empty) {
        write_new_tiles(p);
        write_format(p->out, "</tileset>");
    }
}

static void patch_image(patcher *p, const char **attributes) {
    bool is_empty = drop_tag(p);
    write_format(p->out, "<image width=\"%d\" height=\"%d\"", p->to_resize->width, p->to_resize->height);
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], "width") != 0 && strcmp(attributes[0], "height") != 0)
            tiled_write_attribute(p->out, attributes[0], attributes[1]);
    write_format(p->out, is_empty ? "/>" : ">");
    p->to_resize = NULL;
}

static void XMLCALL on_start(void *context, const char *name, const char **attributes) {
    patcher *p = context;
    p->depth++;
    if (p->depth == 1)
        patch_root(p, attributes);
    else if (p->depth == 2)
        p->to_resize = resized(node_child(p->child, "image"), p->tiles, p->count);
    else if (p->depth == 3 && p->to_resize && strcmp(name, "image") == 0)
        patch_image(p, attributes);
}

static void XMLCALL on_end(void *context, const char *name) {
    (void)name;
    patcher *p = context;
    p->depth--;
    if (p->depth == 1)
        p->child = p->child->next;
    if (p->depth == 0 && XML_GetCurrentByteCount(p->expat) > 0) { /* else it has no closing tag */
        copy_to_tag(p);
        write_new_tiles(p);
    }
}

/* False if memory ran out. The text was parsed before, so nothing else can fail. */
static bool patch_tileset(byte_writer *out, const char *text, const node *root, const tiled_tile *tiles,
                          int32_t count) {
    patcher p = {XML_ParserCreate("UTF-8"), text, 0, out, root, root->children, tiles, .count = count};
    if (!p.expat)
        return false;
    XML_SetUserData(p.expat, &p);
    XML_SetXmlDeclHandler(p.expat, drop_declaration);
    XML_SetElementHandler(p.expat, on_start, on_end);
    write_format(out, TILED_XML_DECLARATION);
    bool ok = XML_Parse(p.expat, text, (int)strlen(text), true) == XML_STATUS_OK;
    write_format(out, "%s", text + p.copied);
    XML_ParserFree(p.expat);
    return ok;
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
    const node *root = node_parse(pool, node_parse_xml, tileset->path, text, 1, log);
    if (!root)
        return false;
    bool is_stale = false;
    for (int32_t i = 0; i < count; i++)
        is_stale |= tiles[i].is_new;
    FOR_CHILDREN (n, root)
        is_stale |= resized(node_child(n, "image"), tiles, count) != NULL;
    if (is_stale && (node_child(root, "image") || !node_is(root, "tileset")))
        return report_error(log, (origin){tileset->path, root->line},
                            "actors' tiles go in a tileset of this name, but it is not a collection of images. Rename "
                            "it, and one will be made.");
    return !is_stale || patch_tileset(&tileset->updated, text, root, tiles, count) || report_no_memory(log);
}
